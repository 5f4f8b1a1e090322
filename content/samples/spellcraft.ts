import { ADVENTURE } from "./spellcraft-adventure";
import type { Sample } from "@/lib/rules/engine/sample";
import type { SpellcraftSheetData } from "@/lib/rules/games/spellcraft/schemas";

export const SPELLCRAFT_SAMPLE: Sample<SpellcraftSheetData> = {
  name: "Under Gallows Hill",
  blurb: "Four level 2 delvers and a nervous hireling, against goblins who may not stand.",
  party: "The Ten-Foot Poles",
  characters: [
    {
      name: "Brannoc",
      sheet: {
        class: "warrior",
        race: "dwarf",
        level: 2,
        hp: 14,
        armor: "chain",
        shield: true,
        abilities: { str: 16, dex: 11, con: 15, int: 9, wis: 11, cha: 10 },
        weapons: [{ weapon: "battle axe" }, { weapon: "light crossbow" }],
        coins: 12,
        xp: 2000,
        mastery: "battle axe",
        pack: [{ name: "torch", count: 6 }, { name: "ration", count: 14 }, { name: "rope (50 ft)" }],
      },
    },
    {
      name: "Isolde",
      sheet: {
        class: "priest",
        level: 2,
        hp: 9,
        armor: "chain",
        abilities: { str: 13, dex: 10, con: 12, int: 11, wis: 16, cha: 14 },
        weapons: [{ weapon: "mace" }],
        coins: 8,
        xp: 2000,
        alignment: "good",
        memorised: [{ spell: "Cure Light Wounds" }],
        pack: [{ name: "holy symbol (silver)" }],
      },
    },
    {
      name: "Pell",
      sheet: {
        class: "thief",
        race: "halfling",
        level: 2,
        hp: 7,
        armor: "leather",
        abilities: { str: 9, dex: 17, con: 12, int: 13, wis: 10, cha: 12 },
        weapons: [{ weapon: "sling" }, { weapon: "short sword" }],
        coins: 31,
        xp: 1500,
        pack: [{ name: "mirror" }, { name: "pole (10 ft)" }],
      },
    },
    {
      name: "Sarn",
      sheet: {
        class: "wizard",
        race: "elf",
        level: 2,
        hp: 5,
        armor: "none",
        abilities: { str: 10, dex: 14, con: 11, int: 17, wis: 12, cha: 11 },
        weapons: [{ weapon: "staff" }, { weapon: "dagger" }],
        coins: 20,
        xp: 2500,
        spellbook: ["Sleep", "Magic Missile", "Light", "Charm Person", "Invisibility"],
        memorised: [{ spell: "Sleep" }, { spell: "Invisibility" }],
        items: [{ item: "scroll", detail: "Magic Missile" }],
        pack: [{ name: "lantern" }, { name: "flask of oil", count: 2 }],
      },
    },
    {
      name: "Wick",
      employer: "Isolde",
      sheet: {
        hp: 5,
        armor: "padded",
        weapons: [{ weapon: "spear" }],
        gear: "Everything that nobody else would carry",
      },
    },
  ],
  adventure: ADVENTURE,
  encounters: [
    {
      name: "The Guardroom",
      notes: "The goblins are at dice, so roll for surprise. Their strongbox is a type 3 hoard.",
      groups: [
        { creature: "goblin", count: 6 },
        { creature: "hobgoblin", alias: "Sergeant" },
        { creature: "worg", hidden: true, round: 3 },
      ],
    },
    {
      name: "The Ossuary",
      notes: "The skeletons never break. The ghoul will.",
      groups: [
        { creature: "skeleton", count: 4 },
        { creature: "ghoul", hidden: true },
      ],
    },
    {
      name: "The Hen House",
      loot: "3 speckled eggs, 25 gp",
      notes: "One bite can turn a delver to stone. The kobolds keep it for the eggs.",
      groups: [{ creature: "cockatrice" }, { creature: "kobold", count: 3 }],
    },
  ],
};
