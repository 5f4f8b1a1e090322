/**
 * Numbers from the Spellcraft & Swordplay Basic Game. They were model-reconstructed from a damaged copy of its text,
 * and have not been compared with the printed pages.
 */

/** The 2d6 total needed against AC 1 to 8. Null cannot be hit. */
export type MatrixRow = readonly (number | null)[];

export const MELEE_MATRIX = {
  "battle axe": [9, 9, 9, 9, 8, 8, 10, 11],
  dagger: [7, 8, 9, 9, 10, 11, 13, 13],
  flail: [8, 8, 8, 8, 7, 8, 7, 8],
  fist: [7, 9, 8, null, null, null, null, null],
  "hand axe": [8, 8, 9, 8, 11, 11, 12, 13],
  "long sword": [8, 9, 9, 10, 9, 8, 11, 12],
  mace: [9, 9, 9, 10, 9, 9, 8, 9],
  club: [9, 9, 9, 10, 9, 9, 8, 9],
  "heavy mace": [8, 8, 8, 9, 8, 8, 9, 8],
  "war hammer": [8, 8, 8, 9, 8, 8, 9, 8],
  "morning star": [7, 7, 8, 8, 7, 8, 9, 9],
  lance: [6, 6, 6, 6, 7, 8, 9, 10],
  "pole arm": [9, 9, 9, 8, 7, 7, 6, 9],
  halberd: [9, 9, 9, 8, 7, 7, 6, 9],
  "short sword": [7, 8, 8, 9, 8, 9, 10, 11],
  spear: [9, 9, 10, 10, 11, 11, 12, 12],
  staff: [8, 9, 9, 11, 10, 10, 9, 8],
  "two-handed sword": [7, 7, 7, 7, 6, 6, 7, 8],
} satisfies Record<string, MatrixRow>;

export interface Missile {
  /** Shots a round. A sling keeps pace with its user's melee attacks. */
  rate: number | "melee";
  /** Where short, medium and long range end, in feet. Thrown weapons reach as many feet as the thrower's Strength. */
  ranges: [number, number, number] | "strength";
  rows: [MatrixRow, MatrixRow, MatrixRow];
}

export const MISSILES = {
  thrown: {
    rate: 1,
    ranges: "strength",
    rows: [
      [8, 8, 9, 10, 11, 12, 13, 13],
      [9, 9, 10, 11, 12, 13, null, null],
      [10, 10, 11, 12, null, null, null, null],
    ],
  },
  sling: {
    rate: "melee",
    ranges: "strength",
    rows: [
      [8, 8, 9, 10, 11, 12, 13, 13],
      [9, 9, 10, 11, 12, 13, null, null],
      [10, 10, 11, 12, null, null, null, null],
    ],
  },
  "thrown spear": {
    rate: 1,
    ranges: "strength",
    rows: [
      [9, 9, 10, 10, 11, 11, 12, 12],
      [10, 10, 11, 11, 12, 12, 13, 13],
      [11, 11, 12, 12, null, null, null, null],
    ],
  },
  "short bow": {
    rate: 2,
    ranges: [50, 100, 150],
    rows: [
      [6, 6, 6, 7, 8, 9, 11, 11],
      [7, 7, 7, 8, 9, 10, 12, 12],
      [8, 8, 8, 9, 10, 11, null, null],
    ],
  },
  "long bow": {
    rate: 2,
    ranges: [70, 140, 210],
    rows: [
      [5, 5, 5, 6, 7, 8, 10, 11],
      [6, 6, 6, 7, 8, 9, 11, 12],
      [7, 7, 7, 8, 9, 10, 12, null],
    ],
  },
  "composite bow": {
    rate: 2,
    ranges: [80, 160, 240],
    rows: [
      [5, 5, 5, 7, 8, 10, 11, 12],
      [6, 6, 6, 8, 9, 11, 12, null],
      [7, 7, 7, 9, 10, 12, null, null],
    ],
  },
  "light crossbow": {
    rate: 1,
    ranges: [60, 120, 180],
    rows: [
      [5, 6, 6, 7, 8, 10, 11, 12],
      [6, 7, 7, 8, 9, 11, 12, 12],
      [7, 8, 8, 9, 10, null, null, null],
    ],
  },
  "heavy crossbow": {
    rate: 0.5,
    ranges: [80, 160, 240],
    rows: [
      [4, 5, 5, 6, 7, 8, 9, 10],
      [5, 6, 6, 7, 8, 9, 10, 11],
      [6, 7, 7, 8, 9, 10, 11, 12],
    ],
  },
} satisfies Record<string, Missile>;

export const ABILITY_MODIFIERS = [
  { upTo: 4, modifier: -3 },
  { upTo: 8, modifier: -2 },
  { upTo: 10, modifier: -1 },
  { upTo: 12, modifier: 0 },
  { upTo: 15, modifier: 1 },
  { upTo: 17, modifier: 2 },
  { upTo: 18, modifier: 3 },
  { upTo: 20, modifier: 3 },
  { upTo: 22, modifier: 4 },
  { upTo: 23, modifier: 5 },
];

export const ARMORS = { none: 1, padded: 2, leather: 3, "studded leather": 4, chain: 5, plate: 7, "field plate": 8 };

export const RACES = { human: { morale: 2 }, elf: { morale: 4 }, dwarf: { morale: 5 }, halfling: { morale: 6 } };

/** Levels 1 to 3. */
export const CLASSES = {
  warrior: [
    { hitDice: 1, hitPips: 3, attacks: 1, pips: 1 },
    { hitDice: 2, hitPips: 3, attacks: 2, pips: 2 },
    { hitDice: 3, hitPips: 3, attacks: 3, pips: 2 },
  ],
  wizard: [
    { hitDice: 1, hitPips: -1, attacks: 1, pips: -1 },
    { hitDice: 1, hitPips: 0, attacks: 1, pips: 0 },
    { hitDice: 1, hitPips: 2, attacks: 1, pips: 1 },
  ],
  priest: [
    { hitDice: 1, hitPips: 0, attacks: 1, pips: 0 },
    { hitDice: 2, hitPips: 0, attacks: 1, pips: 1 },
    { hitDice: 3, hitPips: 0, attacks: 2, pips: 1 },
  ],
  thief: [
    { hitDice: 1, hitPips: 0, attacks: 1, pips: 0 },
    { hitDice: 2, hitPips: 0, attacks: 1, pips: 1 },
    { hitDice: 2, hitPips: 2, attacks: 2, pips: 1 },
  ],
};
