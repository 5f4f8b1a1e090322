import { ADVENTURE } from "./archmage-adventure";
import type { Sample } from "@/lib/rules/engine/sample";
import type { ArchmageSheetData } from "@/lib/rules/games/archmage/characters/sheet";

const picks = (folder: string, names: string[], slot?: number): { id: string; slot?: number }[] =>
  names.map((name) => ({ id: `${folder}/${name}`, ...(slot && { slot }) }));

export const ARCHMAGE_SAMPLE: Sample<ArchmageSheetData> = {
  name: "The Drowned Marches",
  blurb: "Four level 3 heroes, a mob of goblins, and a stare that turns you to stone.",
  party: "The Lantern Company",
  characters: [
    {
      name: "Ada",
      sheet: {
        class: "fighter",
        race: "human",
        level: 3,
        shield: true,
        abilities: { str: 18, con: 16, dex: 12, int: 10, wis: 12, cha: 10 },
        melee: { name: "Longsword" },
        ranged: { name: "Javelin" },
        build: {
          scoresFinalAt: 3,
          melee: "longsword",
          ranged: "javelin",
          picks: picks("fighter", [
            "power-attack",
            "cleave",
            "tough-as-iron",
            "precision-attack",
            "shield-bash",
            "defensive-fighting",
            "heavy-blows",
          ]),
          feats: [
            "fighter/power-attack/adventurer",
            "fighter/defensive-fighting/adventurer",
            "fighter/threatening/adventurer",
            "general/strong-recovery/adventurer",
          ],
        },
        uniqueThing: "She held the sluice at Harrow alone for a night, and the river still owes her.",
        backgrounds: [
          { name: "Dike warden", points: 5 },
          { name: "Ferry brawler", points: 3 },
        ],
        icons: [
          { name: "The River Queen", points: 2 },
          { name: "The Tithe Lord", relationship: "negative", points: 1 },
        ],
        potions: { adventurer: 1 },
        coins: 60,
      },
    },
    {
      name: "Corvin",
      sheet: {
        class: "wizard",
        race: "gnome",
        level: 3,
        abilities: { str: 8, con: 14, dex: 14, int: 19, wis: 12, cha: 10 },
        melee: { name: "Staff", die: 6, missDamage: false },
        ranged: { name: "Throwing knife", die: 4 },
        build: {
          scoresFinalAt: 3,
          melee: "staff",
          ranged: "throwing knife",
          picks: [
            ...picks("wizard", ["evocation", "abjuration", "cantrip-mastery"]),
            ...picks("wizard", ["magic-missile", "color-spray", "acid-arrow", "sleep"], 3),
            ...picks("wizard", ["ray-of-frost", "shield", "utility-spell"], 1),
          ],
          feats: ["wizard/color-spray/adventurer", "wizard/ray-of-frost/adventurer", "wizard/abjuration/adventurer"],
        },
        uniqueThing: "His reflection runs a day ahead, and has lately started flinching.",
        backgrounds: [
          { name: "Tide-table clerk", points: 4 },
          { name: "Expelled alchemist", points: 4 },
        ],
        icons: [{ name: "The Lamplighter", relationship: "conflicted", points: 3 }],
        coins: 25,
      },
    },
    {
      name: "Mirel",
      sheet: {
        class: "ranger",
        race: "high elf",
        level: 3,
        abilities: { str: 14, con: 12, dex: 18, int: 10, wis: 14, cha: 8 },
        melee: { name: "Hand axe", die: 6 },
        ranged: { name: "Longbow", die: 8, missDamage: true },
        build: {
          scoresFinalAt: 3,
          melee: "hand axe",
          ranged: "longbow",
          picks: picks("ranger", ["double-ranged-attack", "archery", "lethal-hunter"]),
          feats: [
            "ranger/double-ranged-attack/adventurer",
            "ranger/archery/adventurer",
            "general/precise-shot/adventurer",
          ],
        },
        gear: [
          {
            name: "Heron-feather quiver",
            stat: "ranged",
            bonus: 1,
            text: "Its owner cannot pass still water without staring into it.",
          },
        ],
        uniqueThing: "No marsh bird will fly from her.",
        backgrounds: [
          { name: "Eel-runner's guide", points: 5 },
          { name: "Poacher", points: 3 },
        ],
        icons: [
          { name: "The River Queen", points: 1 },
          { name: "The Old Heron", points: 2 },
        ],
        coins: 40,
      },
    },
    {
      name: "Tobin",
      sheet: {
        class: "cleric",
        race: "dwarf",
        level: 3,
        shield: true,
        abilities: { str: 16, con: 14, dex: 10, int: 10, wis: 18, cha: 12 },
        melee: { name: "Mace", die: 6 },
        ranged: { name: "Crossbow" },
        build: {
          scoresFinalAt: 3,
          melee: "mace",
          ranged: "light crossbow",
          picks: [
            ...picks("cleric", ["domain-healing", "domain-life-death", "domain-sun-anti-undead"]),
            ...picks("cleric", ["javelin-of-faith", "spirits-of-the-righteous", "judgment"], 3),
            ...picks("cleric", ["bless", "cure-wounds"], 1),
          ],
          feats: [
            "cleric/heal/adventurer",
            "cleric/javelin-of-faith/adventurer",
            "cleric/domain-life-death/adventurer",
          ],
        },
        uniqueThing: "He carries the last flame from a lighthouse that is now under the sea.",
        backgrounds: [
          { name: "Lighthouse keeper", points: 5 },
          { name: "Midwife's son", points: 3 },
        ],
        icons: [{ name: "The Lamplighter", points: 3 }],
        potions: { adventurer: 2 },
        coins: 15,
      },
    },
  ],
  adventure: ADVENTURE,
  encounters: [
    {
      name: "Ambush at the Toll Bridge",
      notes: "The basilisk dives under the bridge if the goblins run. The keeper waits for that.",
      groups: [
        { creature: "bog-basilisk", alias: "Scaled beast" },
        { creature: "reed-goblins", count: 8 },
        { creature: "toll-keeper", hidden: true, round: 4 },
      ],
    },
    {
      name: "The Eel Weir",
      loot: "40 gp, a sack of live eels",
      notes: "The poachers want the party's boat more than a fight.",
      groups: [{ creature: "eel-poacher", count: 5 }],
    },
    {
      name: "Stilts in the Fog",
      notes: "Two of the bridge posts are not posts.",
      groups: [{ creature: "dire-heron", count: 2 }],
    },
  ],
};
