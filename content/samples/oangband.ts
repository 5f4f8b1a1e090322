import { ADVENTURE } from "./oangband-adventure";
import type { Sample } from "@/lib/rules/engine/sample";
import type { OangbandSheetData } from "@/lib/rules/games/oangband/characters/sheet";

export const OANGBAND_SAMPLE: Sample<OangbandSheetData> = {
  name: "The Undercroft",
  blurb: "Four level 10 delvers, a turnstile held by orcs, and a whelp whose breath fails as it bleeds.",
  party: "The Short Rope",
  characters: [
    {
      name: "Hedda",
      sheet: {
        race: "dwarf",
        class: "warrior",
        level: 10,
        hp: 112,
        ac: 38,
        save: 36,
        coins: 180,
        abilities: { str: "18/40", dex: 16, con: 18, int: 8, wis: 10, cha: 9 },
        weapons: [
          {
            name: "Bearded axe",
            kind: "polearm",
            dice: "2d6",
            weight: 16,
            toHit: 3,
            deadliness: 4,
            slays: ["slay orc"],
          },
        ],
        shield: "large leather",
        worn: { weight: 42 },
        weight: 170,
        resists: ["blindness"],
        specialties: ["armsman"],
        pack: [{ name: "Ration of food" }, { name: "Fifty feet of rope, less a bit" }],
      },
    },
    {
      name: "Pell",
      sheet: {
        race: "hobbit",
        class: "rogue",
        level: 10,
        hp: 68,
        mana: 6,
        ac: 22,
        save: 52,
        disarming: 85,
        coins: 340,
        abilities: { str: 13, dex: "18/30", con: 14, int: 16, wis: 10, cha: 12 },
        weapons: [{ name: "Dagger", dice: "1d4", weight: 1.2, toHit: 4, deadliness: 6, throwing: "throwing weapon" }],
        launchers: [
          { name: "Sling", kind: "sling", dice: "1d4", weight: 0.5, toHit: 3, deadliness: 5, ammunition: 30 },
        ],
        worn: { weight: 9 },
        weight: 60,
        specialties: ["evasion"],
        devices: [{ kind: "wand", name: "Magic Missile", charges: 9 }],
        pack: [{ name: "Seed biscuits" }, { name: "Somebody else's keys" }],
      },
    },
    {
      name: "Ysolde",
      sheet: {
        race: "high-elf",
        class: "mage",
        level: 10,
        hp: 52,
        mana: 28,
        ac: 12,
        save: 58,
        coins: 95,
        abilities: { str: 11, dex: 15, con: 12, int: "18/50", wis: 11, cha: 15 },
        weapons: [{ name: "Quarterstaff", kind: "hafted", dice: "1d8", weight: 7 }],
        weight: 130,
        resists: ["light"],
        specialties: ["heighten magic"],
        pack: [{ name: "Ration of food" }],
      },
    },
    {
      name: "Osric",
      sheet: {
        race: "human",
        class: "priest",
        level: 10,
        hp: 80,
        mana: 22,
        ac: 30,
        save: 50,
        coins: 60,
        abilities: { str: 16, dex: 11, con: 15, int: 10, wis: "18/20", cha: 13 },
        weapons: [{ name: "Mace", kind: "hafted", dice: "2d4", weight: 12, toHit: 2, deadliness: 3 }],
        shield: "small metal",
        worn: { weight: 28 },
        specialties: ["holy light"],
        pack: [{ name: "Ration of food" }, { name: "Flask of oil" }],
      },
    },
  ],
  adventure: ADVENTURE,
  encounters: [
    {
      name: "The Turnstile",
      notes: "The toll is whatever the party has. The imp collects it while the orcs argue about change.",
      groups: [
        { creature: "orc-toll-keeper", count: 2 },
        { creature: "ditch-archer", count: 2 },
        { creature: "purse-imp", hidden: true },
      ],
    },
    {
      name: "The Boiler Room",
      notes:
        "The whelp's breath is half its hit points, so strike first. A monster that stands in the cistern takes half from fire.",
      groups: [
        { creature: "smoulder-whelp", count: 2 },
        { creature: "kettle-wisp", count: 2 },
      ],
    },
    {
      name: "Feeding Time",
      loot: "300 gp, a silver whistle (40 gp)",
      notes: "The sexton whistles for the troll in the third round.",
      groups: [
        { creature: "kennel-sexton" },
        { creature: "barrow-hound", count: 4 },
        { creature: "quarry-troll", round: 3 },
      ],
    },
  ],
};
