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

/** `bulk` picks the speed from a race's `move`. */
export const ARMORS = {
  none: { ac: 1, bulk: 0, metal: false },
  padded: { ac: 2, bulk: 1, metal: false },
  leather: { ac: 3, bulk: 1, metal: false },
  "studded leather": { ac: 4, bulk: 2, metal: false },
  chain: { ac: 5, bulk: 2, metal: true },
  plate: { ac: 7, bulk: 3, metal: true },
  "field plate": { ac: 8, bulk: 3, metal: true },
};

/** `move` is in feet a round, with no, light, medium and plate armor. */
export const RACES = {
  human: { morale: 2, move: [60, 60, 45, 30], classes: ["warrior", "wizard", "priest", "thief"] },
  elf: { morale: 4, move: [60, 60, 45, 30], classes: ["warrior", "wizard", "thief"] },
  dwarf: { morale: 5, move: [45, 45, 35, 25], classes: ["warrior", "thief"] },
  halfling: { morale: 6, move: [45, 35, 25, 15], classes: ["warrior", "thief"] },
  // The book gives these three one speed and no bonus to morale. We slow them in armor as it slows the others.
  gnome: { morale: 0, move: [50, 50, 35, 25], classes: ["warrior", "wizard", "thief"] },
  goblin: { morale: 0, move: [45, 45, 35, 25], classes: ["warrior", "thief"] },
  orc: { morale: 0, move: [45, 45, 35, 25], classes: ["warrior", "priest", "thief"] },
};

/** Levels 1 to 3. `spells` are those held in memory, of the first and second level. */
export const CLASSES = {
  warrior: [
    { xp: 0, hitDice: 1, hitPips: 3, attacks: 1, pips: 1, spells: [0, 0] },
    { xp: 2000, hitDice: 2, hitPips: 3, attacks: 2, pips: 2, spells: [0, 0] },
    { xp: 4000, hitDice: 3, hitPips: 3, attacks: 3, pips: 2, spells: [0, 0] },
  ],
  wizard: [
    { xp: 0, hitDice: 1, hitPips: -1, attacks: 1, pips: -1, spells: [1, 0] },
    { xp: 2500, hitDice: 1, hitPips: 0, attacks: 1, pips: 0, spells: [1, 1] },
    { xp: 5000, hitDice: 1, hitPips: 2, attacks: 1, pips: 1, spells: [2, 1] },
  ],
  priest: [
    { xp: 0, hitDice: 1, hitPips: 0, attacks: 1, pips: 0, spells: [0, 0] },
    { xp: 2000, hitDice: 2, hitPips: 0, attacks: 1, pips: 1, spells: [1, 0] },
    { xp: 4000, hitDice: 3, hitPips: 0, attacks: 2, pips: 1, spells: [1, 1] },
  ],
  thief: [
    { xp: 0, hitDice: 1, hitPips: 0, attacks: 1, pips: 0, spells: [0, 0] },
    { xp: 1500, hitDice: 2, hitPips: 0, attacks: 1, pips: 1, spells: [0, 0] },
    { xp: 3000, hitDice: 2, hitPips: 2, attacks: 2, pips: 1, spells: [0, 0] },
  ],
};

interface Training {
  prime: "str" | "dex" | "int" | "wis";
  /** The abilities whose saves get +2. */
  saves: string[];
  /** Null for all of them. */
  weapons: string[] | null;
  heaviestAc: number;
  shield: boolean;
}

export const TRAINING: Record<keyof typeof CLASSES, Training> = {
  warrior: { prime: "str", saves: ["con"], weapons: null, heaviestAc: 8, shield: true },
  wizard: {
    prime: "int",
    saves: ["int", "cha"],
    weapons: ["dagger", "staff", "sling", "thrown"],
    heaviestAc: 1,
    shield: false,
  },
  priest: {
    prime: "wis",
    saves: ["wis"],
    weapons: ["mace", "club", "heavy mace", "war hammer", "flail", "morning star", "staff", "sling"],
    heaviestAc: 5,
    shield: true,
  },
  thief: {
    prime: "dex",
    saves: ["dex"],
    weapons: [
      "dagger",
      "short sword",
      "long sword",
      "club",
      "mace",
      "hand axe",
      "light crossbow",
      "short bow",
      "sling",
      "thrown",
    ],
    heaviestAc: 3,
    shield: false,
  },
};

export const RACIAL_WEAPONS: Record<string, string[]> = {
  elf: ["short bow", "long bow", "composite bow"],
  halfling: ["sling"],
};
export const BLUNT_WEAPONS = [
  "fist",
  "mace",
  "club",
  "heavy mace",
  "war hammer",
  "flail",
  "morning star",
  "staff",
  "sling",
];
export const TWO_HANDED_WEAPONS = ["two-handed sword", "pole arm", "halberd", "staff"];
/** They reach a rider, and strike one as a lance does. */
export const LONG_WEAPONS = ["spear", "pole arm", "halberd", "lance"];

export const ALIGNMENTS = ["unaligned", "good", "balance", "evil"] as const;

export const DIFFICULTIES = {
  basic: 6,
  easy: 4,
  simple: 2,
  moderate: 0,
  difficult: -2,
  "very difficult": -4,
  heroic: -6,
  amazing: -8,
  unbelievable: -10,
  unimaginable: -12,
};

/** By Charisma. */
export const HIRELING_LIMITS = [
  { upTo: 4, most: 1 },
  { upTo: 8, most: 2 },
  { upTo: 10, most: 3 },
  { upTo: 12, most: 4 },
  { upTo: 15, most: 5 },
  { upTo: 17, most: 6 },
  { upTo: 18, most: 10 },
];

/** By Intelligence: the most spells of one level that a wizard's book can hold. */
export const SPELLBOOK_LIMITS = [
  { upTo: 3, most: 2 },
  { upTo: 5, most: 3 },
  { upTo: 8, most: 4 },
  { upTo: 12, most: 5 },
  { upTo: 14, most: 8 },
  { upTo: 17, most: 10 },
  { upTo: 18, most: 99 },
];

/** By Strength: the highest d6 that forces a door, and a magically held one. */
export const FORCING = [
  { upTo: 3, door: 0, held: 0 },
  { upTo: 4, door: 1, held: 0 },
  { upTo: 5, door: 1, held: 0 },
  { upTo: 6, door: 1, held: 0 },
  { upTo: 8, door: 2, held: 0 },
  { upTo: 11, door: 2, held: 0 },
  { upTo: 12, door: 2, held: 0 },
  { upTo: 14, door: 3, held: 0 },
  { upTo: 16, door: 3, held: 0 },
  { upTo: 17, door: 4, held: 0 },
  { upTo: 18, door: 5, held: 0 },
  { upTo: 19, door: 5, held: 0 },
  { upTo: 20, door: 5, held: 0 },
  { upTo: 21, door: 6, held: 1 },
  { upTo: 22, door: 6, held: 1 },
  { upTo: 23, door: 6, held: 2 },
  { upTo: 24, door: 6, held: 3 },
];

interface ThiefSkill {
  /** It uses the better of these. */
  abilities: ("str" | "dex" | "int" | "wis")[];
  /** From level 1, and null before it is learned. It stands in for the level bonus. */
  levels: (number | null)[];
  races: Record<string, number>;
}

export const THIEF_SKILLS: Record<string, ThiefSkill> = {
  locks: { abilities: ["dex"], levels: [2, 2, 3], races: { dwarf: 2, halfling: 1 } },
  "find traps": { abilities: ["int"], levels: [1, 2, 3], races: {} },
  "remove traps": { abilities: ["dex"], levels: [1, 2, 3], races: { dwarf: 1, halfling: 1 } },
  pockets: { abilities: ["dex"], levels: [3, 3, 4], races: { dwarf: -1, elf: 1, halfling: 1 } },
  stealth: { abilities: ["dex"], levels: [2, 3, 4], races: { dwarf: -1, elf: 1, halfling: 2 } },
  perception: { abilities: ["int", "wis"], levels: [2, 2, 2], races: { dwarf: 2, elf: 2, halfling: 1 } },
  climb: { abilities: ["str"], levels: [5, 5, 6], races: {} },
  linguist: { abilities: ["int"], levels: [null, null, 5], races: {} },
};

/** From class 0, whose damage is temporary. A batch is five doses. */
export const POISONS = [
  { damage: "3d6", turns: "1d6", cost: 200, weeks: 4 },
  { damage: "1d6", turns: "1", cost: 125, weeks: 2 },
  { damage: "1d6", turns: "1d6", cost: 200, weeks: 2 },
  { damage: "2d6", turns: "1d6", cost: 300, weeks: 3 },
  { damage: "3d6", turns: "2d6", cost: 500, weeks: 5 },
];

/** From 1 hit die. `specials` is added for each ability of category I, II and III. */
export const MONSTER_XP = [
  { base: 5, specials: [2, 4, 5] },
  { base: 10, specials: [5, 7, 10] },
  { base: 20, specials: [10, 15, 20] },
  { base: 40, specials: [20, 30, 40] },
  { base: 80, specials: [40, 60, 80] },
  { base: 120, specials: [60, 90, 120] },
  { base: 180, specials: [90, 135, 180] },
  { base: 250, specials: [125, 200, 250] },
];

/** Times the party's level plus one. */
export const CHALLENGE_XP = { easy: 5, moderate: 10, difficult: 20, deadly: 50 };

/** By Strength: what is added to the weight that it can carry. */
export const LOADS = [
  { upTo: 4, load: -100 },
  { upTo: 6, load: -50 },
  { upTo: 8, load: -25 },
  { upTo: 12, load: 0 },
  { upTo: 14, load: 50 },
  { upTo: 16, load: 100 },
  { upTo: 17, load: 150 },
  { upTo: 19, load: 300 },
  { upTo: 20, load: 500 },
  { upTo: 21, load: 600 },
  { upTo: 22, load: 700 },
  { upTo: 23, load: 900 },
  { upTo: 24, load: 1000 },
];
