import type { CLASSES, RACES } from "./characters";

// These figures are from Oangband 1.1.0, since the spoilers lack them.

export const BY_RACE: Record<keyof typeof RACES, { hitDie: number; save: number; disarming: number }> = {
  human: { hitDie: 10, save: 0, disarming: 0 },
  "half-elf": { hitDie: 9, save: 3, disarming: 2 },
  elf: { hitDie: 9, save: 5, disarming: 5 },
  hobbit: { hitDie: 7, save: 10, disarming: 15 },
  gnome: { hitDie: 8, save: 3, disarming: 10 },
  dwarf: { hitDie: 11, save: 10, disarming: -3 },
  "half-orc": { hitDie: 11, save: -4, disarming: -3 },
  "half-troll": { hitDie: 12, save: -5, disarming: -5 },
  dunadan: { hitDie: 10, save: 0, disarming: 5 },
  "high-elf": { hitDie: 10, save: 9, disarming: 6 },
  maia: { hitDie: 12, save: 16, disarming: 10 },
  "shadow fairy": { hitDie: 7, save: 0, disarming: 7 },
  ent: { hitDie: 12, save: 5, disarming: -5 },
  beorning: { hitDie: 10, save: 0, disarming: 2 },
};

interface Training {
  hitDie: number;
  /** A base, and what fifty levels add to it. */
  save: readonly [number, number];
  disarming: readonly [number, number];
  /** Mana falls above `allowance` pounds of armour, and is gone `span` pounds further on. */
  mana?: { from: number; allowance: number; span: number; half?: true };
}

export const BY_CLASS: Record<keyof typeof CLASSES, Training> = {
  warrior: { hitDie: 9, save: [18, 50], disarming: [18, 50] },
  mage: { hitDie: 0, save: [30, 45], disarming: [14, 30], mana: { from: 1, allowance: 25, span: 60 } },
  priest: { hitDie: 2, save: [32, 60], disarming: [15, 30], mana: { from: 1, allowance: 35, span: 80 } },
  rogue: { hitDie: 5, save: [28, 50], disarming: [45, 90], mana: { from: 5, allowance: 30, span: 100, half: true } },
  ranger: { hitDie: 6, save: [28, 50], disarming: [22, 50], mana: { from: 3, allowance: 30, span: 100, half: true } },
  paladin: { hitDie: 7, save: [25, 55], disarming: [14, 30], mana: { from: 3, allowance: 40, span: 120, half: true } },
  druid: { hitDie: 0, save: [30, 60], disarming: [22, 40], mana: { from: 1, allowance: 25, span: 60 } },
  necromancer: { hitDie: 0, save: [25, 40], disarming: [14, 30], mana: { from: 1, allowance: 20, span: 60 } },
  assassin: { hitDie: 4, save: [20, 40], disarming: [35, 70], mana: { from: 3, allowance: 30, span: 100, half: true } },
};

/** The experience that level 2 needs, then level 3, and so on to 50. */
export const LEVELS_AT = [
  10, 25, 45, 70, 105, 150, 210, 290, 390, 530, 720, 960, 1270, 1700, 2250, 3000, 4000, 5300, 6900, 9100, 12100, 16000,
  21000, 27500, 36500, 48500, 64000, 84500, 111000, 144000, 183000, 230000, 285000, 350000, 430000, 525000, 640000,
  780000, 945000, 1140000, 1380000, 1660000, 2000000, 2400000, 2900000, 3500000, 4200000, 5000000, 6000000,
];

/** The dice of a martial artist's blow, by its rank from 1. */
export const MARTIAL_RANKS = [
  "1d5",
  "2d4",
  "1d12",
  "2d7",
  "3d6",
  "3d9",
  "6d4",
  "4d9",
  "13d3",
  "9d6",
  "3d24",
  "8d10",
  "5d19",
  "10d11",
  "11d11",
  "21d6",
  "8d19",
  "14d11",
  "7d26",
  "10d22",
];
