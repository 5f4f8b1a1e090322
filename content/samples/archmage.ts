import { ADVENTURE } from "./archmage-adventure";
import type { Sample } from "@/lib/rules/engine/sample";
import type { ArchmageSheetData } from "@/lib/rules/games/archmage/characters/sheet";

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
        ranged: { name: "Javelin", ability: "str" },
        powers: [
          {
            name: "Shoulder through",
            ability: "str",
            weapon: true,
            damage: "1d8",
            missLevel: true,
            usage: "battle",
            effects: [{ kind: "condition", names: ["dazed"], duration: "end-source" }],
          },
        ],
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
        ranged: { name: "Sling", die: 4 },
        powers: [
          {
            name: "Marsh light",
            range: "ranged",
            spell: true,
            ability: "int",
            defence: "pd",
            damage: "3d6",
            type: "fire",
            missLevel: true,
          },
          {
            name: "Cracking ice",
            range: "close",
            spell: true,
            ability: "int",
            defence: "pd",
            damage: "4d6",
            type: "cold",
            targets: "1d3 nearby enemies",
            usage: "daily",
            lines: [
              { outcome: "miss", effects: [{ kind: "halfDamage" }] },
              { faces: "even", effects: [{ kind: "condition", names: ["stuck"] }] },
            ],
          },
        ],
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
        race: "elf",
        level: 3,
        abilities: { str: 14, con: 12, dex: 18, int: 10, wis: 14, cha: 8 },
        melee: { name: "Hand axe", die: 6 },
        ranged: { name: "Longbow", die: 8, missDamage: true },
        powers: [
          {
            name: "Barbed arrow",
            range: "ranged",
            ability: "dex",
            weapon: true,
            usage: "recharge",
            recharge: 11,
            effects: [{ kind: "ongoing", amount: "5" }],
          },
        ],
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
        powers: [
          {
            name: "Lantern's glare",
            range: "ranged",
            spell: true,
            ability: "wis",
            defence: "md",
            damage: "3d6",
            type: "holy",
            missLevel: true,
          },
        ],
        talents: [
          {
            name: "Kind word",
            text: "A quick action.",
            when: "use",
            usage: "battle",
            uses: 2,
            effects: [{ kind: "heal", amount: "3d8+2" }],
          },
        ],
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
