import type { Ability } from "@/lib/rules/engine/schemas";

/** Numbers from the Archmage Engine SRD. Lists that go by level start at level 0, unless they say otherwise. */

export const STRENGTHS = ["weakling", "normal", "elite", "double", "triple"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Weakling and elite have no table of their own: they are a half and one and a half of normal. */
export const BASELINE = {
  normal: {
    damage: [4, 5, 7, 10, 14, 18, 21, 28, 38, 50, 58, 70, 90, 110, 135],
    hp: [20, 27, 36, 45, 54, 72, 90, 108, 144, 180, 216, 288, 360, 432, 576],
  },
  double: {
    damage: [9, 10, 14, 21, 28, 36, 42, 56, 76, 100, 116, 140, 180, 220, 270],
    hp: [41, 54, 72, 90, 108, 144, 180, 216, 288, 360, 432, 576, 720, 864, 1152],
  },
  triple: {
    damage: [12, 15, 21, 30, 42, 54, 63, 84, 114, 150, 174, 210, 270, 330, 405],
    hp: [60, 81, 108, 135, 162, 216, 270, 324, 432, 540, 648, 864, 1080, 1296, 1728],
  },
  mook: {
    damage: [3, 4, 5, 6, 7, 9, 12, 18, 23, 31, 37, 46, 60, 74, 90],
    hp: [5, 7, 9, 11, 14, 18, 23, 27, 36, 45, 54, 72, 90, 108, 144],
  },
} as const;

export const STRENGTH_FACTORS: Record<Strength, number> = {
  weakling: 0.5,
  normal: 1,
  elite: 1.5,
  double: 2,
  triple: 3,
};

/** What a monster is worth in a battle, from two levels below the party's mark to four above. */
export const LOWEST_STEP = -2;
export const BATTLE_WORTH = [
  { normal: 0.5, mook: 0.1, double: 1, triple: 1.5 },
  { normal: 0.7, mook: 0.15, double: 1.5, triple: 2 },
  { normal: 1, mook: 0.2, double: 2, triple: 3 },
  { normal: 1.5, mook: 0.3, double: 3, triple: 4 },
  { normal: 2, mook: 0.4, double: 4, triple: 6 },
  { normal: 3, mook: 0.6, double: 6, triple: 8 },
  { normal: 4, mook: 0.8, double: 8, triple: 12 },
];
/** Mooks count for more against a party of level 1 to 4. */
export const MOOK_FACTORS = [5 / 3, 5 / 3, 5 / 4, 5 / 4];
export const FEAR_THRESHOLDS = [7, 9, 12, 15, 18, 24, 30, 36, 48, 60, 72, 96, 120, 144, 192] as const;

/** By levels added. */
export const LEVELLING_MULTIPLIERS = [1, 1.25, 1.6, 2, 2.5, 3.2, 4] as const;

/** In the order of the d6. */
export const DIRE_FEATURES = ["armor plates", "spiky bits", "carnage", "poison", "dire regeneration", "fury"] as const;
export type DireFeature = (typeof DIRE_FEATURES)[number];

export const BURROWING_SAVES = { soft: 6, packed: 11, rock: 16 } as const;

export const TIERS = ["adventurer", "champion", "epic"] as const;
export type Tier = (typeof TIERS)[number];

export const POTIONS = {
  adventurer: { dice: "1d8", cap: 30, cost: 50 },
  champion: { dice: "2d8", cap: 60, cost: 100 },
  epic: { dice: "3d8", cap: 100, cost: 200 },
  iconic: { dice: "4d8", cap: 130, cost: 300 },
} as const;
export type Potion = keyof typeof POTIONS;

export const DIFFICULTIES = ["normal", "hard", "ridiculous"] as const;

interface Obstacle {
  dc: number;
  attack: number;
  /** Where two are given, the first is the gentler. */
  one: string[];
  several: string[];
}

export const OBSTACLES: Record<Tier, Record<(typeof DIFFICULTIES)[number], Obstacle>> = {
  adventurer: {
    normal: { dc: 15, attack: 5, one: ["2d6", "3d6"], several: ["1d10", "1d12"] },
    hard: { dc: 20, attack: 10, one: ["3d6"], several: ["1d12"] },
    ridiculous: { dc: 25, attack: 15, one: ["3d6", "4d6"], several: ["1d12", "2d8"] },
  },
  champion: {
    normal: { dc: 20, attack: 10, one: ["4d6", "4d8"], several: ["2d10", "2d12"] },
    hard: { dc: 25, attack: 15, one: ["4d8"], several: ["2d12"] },
    ridiculous: { dc: 30, attack: 20, one: ["4d8", "2d20"], several: ["2d12", "3d10"] },
  },
  epic: {
    normal: { dc: 25, attack: 15, one: ["2d20", "3d20"], several: ["3d12", "4d10"] },
    hard: { dc: 30, attack: 20, one: ["3d20"], several: ["4d10"] },
    ridiculous: { dc: 35, attack: 25, one: ["3d20", "4d20"], several: ["4d10", "4d12"] },
  },
};

/** For one character, from level 1. */
export const GOLD_PER_HEAL_UP = [100, 125, 175, 210, 250, 325, 425, 500, 650, 850] as const;

export const LOOT = [
  { upTo: 2, potions: 0, lowerTier: false, choice: false },
  { upTo: 4, potions: 1, lowerTier: true, choice: false },
  { upTo: 10, potions: 1, lowerTier: false, choice: false },
  { upTo: 15, potions: 2, lowerTier: false, choice: true },
  { upTo: 20, potions: 3, lowerTier: false, choice: true },
] as const;

/** From level 1. */
export const HP_MULTIPLIERS = [3, 4, 5, 6, 8, 10, 12, 16, 20, 24] as const;

/** What an item can give a bonus to. */
export const ITEM_STATS = ["melee", "ranged", "spells", "ac", "pd", "md", "hp", "recoveries", "initiative"] as const;

export const ARMORS = ["none", "light", "heavy"] as const;

export interface ClassNumbers {
  hp: number;
  /** With no, light and heavy armor. */
  ac: [number, number, number];
  usualArmor: (typeof ARMORS)[number];
  heavyPenalty: number;
  shieldPenalty: number;
  pd: number;
  md: number;
  recoveryDie: number;
  recoveries: number;
}

const light = { usualArmor: "light", heavyPenalty: -2, shieldPenalty: -2, recoveries: 8 } as const;
const heavy = { usualArmor: "heavy", heavyPenalty: 0, shieldPenalty: 0, recoveries: 8 } as const;

export const CLASSES = {
  barbarian: { ...light, hp: 7, ac: [10, 12, 13], shieldPenalty: 0, pd: 11, md: 10, recoveryDie: 10 },
  bard: { ...light, hp: 7, ac: [10, 12, 13], shieldPenalty: -1, pd: 10, md: 11, recoveryDie: 8 },
  "chaos mage": { ...light, hp: 6, ac: [10, 10, 11], pd: 10, md: 11, recoveryDie: 6 },
  cleric: { ...heavy, hp: 7, ac: [10, 12, 14], pd: 11, md: 11, recoveryDie: 8 },
  commander: { ...light, hp: 7, ac: [10, 12, 14], shieldPenalty: 0, pd: 10, md: 12, recoveryDie: 8 },
  druid: { ...light, hp: 6, ac: [10, 10, 14], pd: 11, md: 11, recoveryDie: 6 },
  fighter: { ...heavy, hp: 8, ac: [10, 13, 15], pd: 10, md: 10, recoveryDie: 10, recoveries: 9 },
  monk: { ...light, hp: 7, ac: [11, 11, 12], heavyPenalty: -4, pd: 11, md: 11, recoveryDie: 8 },
  necromancer: { ...light, hp: 6, ac: [10, 10, 11], pd: 10, md: 11, recoveryDie: 6 },
  occultist: { ...light, hp: 6, ac: [10, 11, 13], pd: 10, md: 11, recoveryDie: 6 },
  paladin: { ...heavy, hp: 8, ac: [10, 12, 16], pd: 10, md: 12, recoveryDie: 10 },
  ranger: { ...light, hp: 7, ac: [10, 14, 15], pd: 11, md: 10, recoveryDie: 8 },
  rogue: { ...light, hp: 6, ac: [11, 12, 13], pd: 12, md: 10, recoveryDie: 8 },
  sorcerer: { ...light, hp: 6, ac: [10, 10, 11], pd: 11, md: 10, recoveryDie: 6 },
  wizard: { ...light, hp: 6, ac: [10, 10, 11], pd: 10, md: 12, recoveryDie: 6 },
} satisfies Record<string, ClassNumbers>;
export type ClassName = keyof typeof CLASSES;

export const DAMAGE_TYPES = [
  "acid",
  "cold",
  "fire",
  "force",
  "holy",
  "lightning",
  "negative energy",
  "poison",
  "psychic",
  "thunder",
] as const;

const race = (abilities: Ability[], ...also: string[]): { abilities: Ability[]; also: string[] } => ({
  abilities,
  also,
});

/** The abilities that each can raise, and its other names. */
export const RACES = {
  human: race(["str", "con", "dex", "int", "wis", "cha"]),
  dwarf: race(["con", "wis"]),
  "dark elf": race(["dex", "cha"], "drow"),
  "high elf": race(["int", "cha"]),
  "wood elf": race(["dex", "wis"]),
  gnome: race(["dex", "int"]),
  "half-elf": race(["con", "cha"]),
  "half-orc": race(["str", "dex"]),
  halfling: race(["con", "dex"]),
  dragonic: race(["str", "cha"], "dragonspawn"),
  "holy one": race(["wis", "cha"], "aasimar"),
  forgeborn: race(["str", "con"], "dwarf-forged"),
  tiefling: race(["str", "int"], "demontouched"),
};
export type RaceName = keyof typeof RACES;

/** An animal companion's attack, damage, AC, PD, MD and hit points, from level 0. It is a level below its owner. */
export const COMPANION_STATS = [
  [5, "1d8", 16, 14, 10, 20],
  [6, "1d10", 17, 15, 11, 27],
  [7, "2d6", 18, 16, 12, 36],
  [9, "3d6", 19, 17, 13, 45],
  [10, "4d6", 21, 19, 15, 54],
  [11, "5d6", 22, 20, 16, 72],
  [13, "6d6", 23, 21, 17, 90],
  [14, "7d6", 25, 23, 19, 108],
  [15, "8d6", 26, 24, 20, 144],
  [17, "9d6", 27, 25, 21, 180],
] as const;
