import type { CLASSES } from "./characters";

// These figures are from Oangband 1.1.0, since the spoilers lack them.

/** The column of `CHEST_CONTENTS` for a chest's opener. */
export const CHEST_COLUMNS: Record<keyof typeof CLASSES, number> = {
  warrior: 0,
  mage: 1,
  priest: 2,
  rogue: 3,
  assassin: 3,
  ranger: 4,
  paladin: 5,
  druid: 6,
  necromancer: 6,
};

/** The chance in 100 of each kind. `gear` can be great, as well as good. */
export const CHEST_CONTENTS: { kind: string; chances: number[]; gear?: true }[] = [
  { kind: "shot", chances: [1, 0, 0, 10, 0, 0, 0], gear: true },
  { kind: "arrows", chances: [3, 0, 0, 6, 14, 0, 0], gear: true },
  { kind: "bolts", chances: [4, 0, 0, 3, 6, 0, 0], gear: true },
  { kind: "launcher", chances: [4, 0, 0, 9, 10, 0, 0], gear: true },
  { kind: "hafted weapon", chances: [12, 0, 9, 4, 3, 18, 0], gear: true },
  { kind: "polearm", chances: [12, 0, 0, 4, 3, 0, 0], gear: true },
  { kind: "sword", chances: [12, 0, 0, 7, 3, 0, 0], gear: true },
  { kind: "boots", chances: [5, 3, 3, 4, 4, 3, 2], gear: true },
  { kind: "gloves", chances: [5, 0, 5, 2, 4, 4, 0], gear: true },
  { kind: "helm", chances: [5, 3, 3, 4, 4, 4, 2], gear: true },
  { kind: "crown", chances: [3, 4, 5, 4, 4, 4, 6], gear: true },
  { kind: "shield", chances: [5, 5, 4, 4, 4, 7, 3], gear: true },
  { kind: "cloak", chances: [4, 6, 6, 6, 4, 5, 10], gear: true },
  { kind: "soft armour", chances: [3, 6, 6, 3, 4, 0, 3], gear: true },
  { kind: "hard armour", chances: [10, 0, 0, 3, 0, 7, 0], gear: true },
  { kind: "scroll", chances: [6, 6, 6, 6, 0, 5, 10] },
  { kind: "potion", chances: [6, 6, 7, 6, 0, 5, 11] },
  { kind: "ring", chances: [0, 6, 7, 0, 5, 7, 10] },
  { kind: "amulet", chances: [0, 6, 7, 0, 5, 7, 10] },
  { kind: "wand", chances: [0, 12, 7, 0, 5, 5, 6] },
  { kind: "staff", chances: [0, 12, 5, 6, 5, 5, 6] },
  { kind: "rod", chances: [0, 12, 5, 0, 4, 5, 6] },
  { kind: "spell book", chances: [0, 13, 15, 9, 9, 9, 15] },
];

/** A pile is of the last kind whose level is reached, and is worth up to `most`. */
export const PILES = [
  { kind: "copper", level: 0, most: 20 },
  { kind: "silver", level: 5, most: 60 },
  { kind: "garnets", level: 10, most: 90 },
  { kind: "gold", level: 15, most: 115 },
  { kind: "opals", level: 20, most: 145 },
  { kind: "sapphires", level: 25, most: 175 },
  { kind: "rubies", level: 30, most: 210 },
  { kind: "diamonds", level: 36, most: 260 },
  { kind: "emeralds", level: 42, most: 340 },
  { kind: "mithril", level: 52, most: 430 },
  { kind: "adamantite", level: 65, most: 550 },
];
