import { capitalised, signed } from "@/lib/words";
import { CHALLENGE_XP, MONSTER_XP } from "../tables";
import { EXTRAORDINARY_ITEMS, GEMS, MAGIC_ITEMS, TREASURE_TYPES } from "../treasure";
import type { TreasureType } from "../treasure";
import { banded } from "./entries";
import type { Entry } from "./entries";

const share = ({ upTo, dice }: TreasureType["coins"]): string =>
  `≤${upTo}: ${dice.replace("*", "×").replace("-", "−")}`;

export const AFTER_THE_FIGHT: Entry[] = [
  {
    slug: "spoils",
    title: "Spoils and experience",
    paragraphs: [
      "When a fight ends, the app adds up the experience and treasure types of the defeated. Awarding shares out the first and rolls the second, one hoard for each kind of monster.",
      "Characters take equal shares, and hirelings a quarter share. A prime requisite of 15 or more adds a tenth. Treasure is worth no experience.",
      "A challenge that was overcome goes into the same pot. Multiply its figure by one more than the characters' average level.",
    ],
    table: {
      head: ["Challenge", "XP"],
      rows: Object.entries(CHALLENGE_XP).map(([name, xp]) => [capitalised(name), xp]),
    },
    commands: ["award [easy|moderate|difficult|deadly] [+N]", "WHO xp ±N"],
  },
  {
    slug: "monster-experience",
    title: "What a monster is worth",
    paragraphs: [
      "A monster is worth a base, and its hit points times its hit dice. Those in the bestiary mostly carry their own base and rate. For your own, each special ability adds to the base by its category.",
      "Past the end of the table the app uses the last row, until you enter a base.",
    ],
    table: {
      head: ["Hit dice", "Base", "Category I", "Category II", "Category III"],
      rows: MONSTER_XP.map(({ base, specials }, index) => [index + 1, base, ...specials]),
    },
  },
  {
    slug: "level-up",
    title: "Gaining a level",
    paragraphs: [
      "Roll only the hit dice that the new level adds, each with the Con modifier, and add any rise in the fixed bonus. The gain is at least 1. A wizard who reaches level 2 also adds 1 to 3 spells to the book.",
      "The app asks when the experience is there, up to level 3. To go higher, edit the sheet.",
    ],
    commands: ["WHO levelup"],
  },
  {
    slug: "hoard",
    title: "Treasure types",
    paragraphs: [
      "Each of the four categories is present if its own 4d6 comes to the number shown or less. The dice after it give the gold or the count, which is at least 1.",
      "The low types are nearly always empty. You can roll until there is something, or change this with a house rule. A hoard stays secret until you reveal it.",
    ],
    table: {
      head: ["Type", "Coins in gp", "Gems", "Gem roll", "Extraordinary", "Magic", "Best bonus"],
      rows: TREASURE_TYPES.map(({ coins, gems, gemAdjustment, extraordinary, magic, maxBonus }, index) => [
        index + 1,
        share(coins),
        share(gems),
        signed(gemAdjustment),
        share(extraordinary),
        share(magic),
        signed(maxBonus),
      ]),
    },
    commands: ["treasure TYPE [something]"],
  },
  {
    slug: "gems",
    title: "Gems",
    paragraphs: ["Each gem is 2d6 with its treasure type's adjustment. Anything under 2 counts as 2."],
    table: {
      head: ["2d6", "Value in gp", "Stones"],
      rows: banded(GEMS, 2, ({ value, stones }) => [value, capitalised(stones.join(", "))]),
    },
  },
  {
    slug: "extraordinary-items",
    title: "Extraordinary items",
    paragraphs: ["Each is worth as much as a gem rolled with no adjustment."],
    table: { head: ["2d6", "Item"], rows: banded(EXTRAORDINARY_ITEMS, 2, ({ name }) => [name]) },
  },
  {
    slug: "magic-treasure",
    title: "Magic in a hoard",
    paragraphs: [
      "The app rolls the kind, and for weapons and armor a bonus up to the treasure type's best. You choose the item.",
    ],
    table: { head: ["4d6", "Kind"], rows: banded(MAGIC_ITEMS, 4, ({ name }) => [name]) },
  },
];
