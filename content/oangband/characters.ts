/** A skill at birth, and what each level adds to it in hundredths. */
export type Growth = readonly [base: number, perLevel: number];

interface Skills {
  melee: Growth;
  missile: Growth;
  device: Growth;
}

const race = (melee: Growth, missile: Growth, device: number): Skills => ({ melee, missile, device: [device, 0] });

export const RACES = {
  human: race([0, 0], [0, 0], 0),
  "half-elf": race([-1, -8], [1, 12], 3),
  elf: race([-1, -12], [2, 20], 8),
  hobbit: race([-3, -34], [2, 16], 8),
  gnome: race([-3, -26], [0, 0], 18),
  dwarf: race([2, 22], [0, 0], 0),
  "half-orc": race([2, 10], [-1, -12], -5),
  "half-troll": race([3, 34], [-2, -16], -8),
  dunadan: race([2, 16], [0, 0], 5),
  "high-elf": race([0, 0], [3, 24], 13),
  maia: race([4, 40], [4, 40], 15),
  "shadow fairy": race([-3, -24], [-1, -8], 5),
  ent: race([2, 16], [-2, -16], -2),
  beorning: race([2, 12], [0, 0], -2),
};

interface Calling extends Skills {
  /** The weapon weight that it handles well, in tenths of a pound. */
  allowance: Growth;
  /** For each pound over or under that, in tenths of a point, and the most that it comes to. */
  over: readonly [number, number];
  under?: readonly [number, number];
  castsWith?: "int" | "wis";
}

export const CLASSES = {
  warrior: { melee: [25, 200], missile: [25, 160], device: [18, 70], allowance: [150, 600], over: [17, 10] },
  mage: {
    melee: [10, 50],
    missile: [15, 50],
    device: [36, 130],
    allowance: [60, 200],
    over: [33, 30],
    castsWith: "int",
  },
  priest: {
    melee: [16, 100],
    missile: [15, 50],
    device: [32, 100],
    allowance: [120, 200],
    over: [25, 25],
    castsWith: "wis",
  },
  rogue: {
    melee: [15, 140],
    missile: [29, 120],
    device: [32, 100],
    allowance: [100, 200],
    over: [33, 25],
    under: [17, 15],
    castsWith: "int",
  },
  ranger: {
    melee: [15, 130],
    missile: [30, 190],
    device: [26, 80],
    allowance: [120, 260],
    over: [20, 20],
    castsWith: "wis",
  },
  paladin: {
    melee: [19, 152],
    missile: [15, 40],
    device: [16, 60],
    allowance: [150, 600],
    over: [17, 10],
    castsWith: "wis",
  },
  druid: {
    melee: [12, 60],
    missile: [21, 80],
    device: [26, 90],
    allowance: [50, 140],
    over: [33, 30],
    castsWith: "wis",
  },
  necromancer: {
    melee: [10, 60],
    missile: [15, 60],
    device: [32, 100],
    allowance: [60, 200],
    over: [33, 30],
    castsWith: "int",
  },
  assassin: {
    melee: [20, 170],
    missile: [29, 160],
    device: [26, 100],
    allowance: [100, 200],
    over: [33, 25],
    under: [22, 20],
    castsWith: "int",
  },
} as const satisfies Record<string, Calling>;

export function callingOf(name: keyof typeof CLASSES): Calling {
  return CLASSES[name];
}

/** To hit in melee and with missiles, and then the share of device skill that is kept, and what is added to it. */
export const SHAPES = {
  normal: [0, 0, 1, 0],
  mouse: [-15, -45, 0.25, 0],
  ferret: [0, -30, 0.5, 0],
  hound: [0, -30, 0.5, 0],
  gazelle: [0, -30, 0.5, 0],
  lion: [10, -20, 0.5, 0],
  ent: [0, -30, 1, 0],
  bat: [-5, -35, 0.25, 0],
  werewolf: [20, -10, 0.5, 0],
  vampire: [5, -5, 1, 25],
  wyrm: [0, -30, 1, 10],
  bear: [5, -25, 0.5, 0],
} as const;

/** From a stat of 3 to 18, and then by tens from 18/10 to 18/220. */
export const BY_STAT = {
  heaviestWeapon: [
    4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 30, 35, 40, 45, 50, 55, 60, 65, 70, 80, 80, 80, 80, 80,
    90, 90, 90, 90, 90, 100, 100, 100,
  ],
  toHit: [
    -4, -3, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
    17, 18, 19, 20,
  ],
  deadliness: [
    -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
    21, 22, 23, 25,
  ],
  blowsColumn: [
    0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 9, 10, 10, 11, 11, 11, 11,
    11, 11,
  ],
  device: [
    0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18,
    19, 20,
  ],
  leastFailure: [
    99, 99, 99, 99, 50, 40, 30, 20, 15, 12, 11, 10, 9, 8, 7, 6, 6, 5, 5, 5, 4, 4, 4, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1,
    0, 0, 0,
  ],
  lessFailure: [
    0, 0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 3, 6, 6, 6, 9, 9, 9, 9, 9, 12, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45, 48,
    51, 54, 57, 60,
  ],
  avoidsTheft: [
    5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 12, 14, 16, 18, 20, 22, 25, 27, 30, 32, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 82,
    85, 87, 90, 92, 95, 95, 95,
  ],
  evasion: [
    25, 25, 25, 25, 25, 25, 25, 25, 26, 27, 28, 29, 30, 31, 32, 33, 33, 34, 34, 35, 35, 35, 36, 36, 36, 37, 37, 37, 38,
    38, 38, 39, 39, 39, 40, 40, 40, 40,
  ],
  recovery: [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9,
  ],
  health: [
    -5, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15,
    17, 18, 20,
  ],
  mana: [
    0, 0, 0, 0, 5, 6, 7, 8, 9, 9, 10, 10, 10, 11, 11, 12, 13, 14, 15, 17, 20, 22, 25, 30, 35, 40, 45, 50, 55, 60, 65,
    70, 74, 77, 79, 81, 83, 85,
  ],
  save: [
    0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
    18, 19,
  ],
  disarmByDex: [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10, 10,
  ],
  disarmByInt: [
    0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17, 18,
    19, 19, 19,
  ],
};

/** A row by Strength against the weapon's weight, and in it a column by Dexterity. */
export const BLOWS = [
  "222222222233",
  "222222222333",
  "222222233334",
  "222233333444",
  "222333334444",
  "223333444444",
  "233334444445",
  "233334444455",
  "233344444555",
  "233344445555",
  "233344455556",
  "233444555666",
];

/** The sides of its die, and its weight in pounds. */
export const SHIELDS = {
  wicker: [2, 3],
  "small leather": [2, 5],
  "small metal": [3, 7],
  "large leather": [4, 11],
  "large metal": [5, 13.5],
  "knight's": [6, 16],
  body: [7, 20],
  deflection: [4, 8],
} as const;

/** In tenths. A slay needs the monster's flag, and a brand needs it to be missing. */
export const SLAYS = {
  "slay animal": ["animal", 17],
  "*slay* animal": ["animal", 20],
  "slay evil": ["evil", 15],
  "holy attack": ["evil", 15],
  "*slay* evil": ["evil", 17],
  "slay undead": ["undead", 20],
  "*slay* undead": ["undead", 25],
  "slay demon": ["demon", 20],
  "*slay* demon": ["demon", 25],
  "slay orc": ["orc", 20],
  "*slay* orc": ["orc", 25],
  "slay troll": ["troll", 20],
  "*slay* troll": ["troll", 25],
  "slay giant": ["giant", 20],
  "*slay* giant": ["giant", 25],
  "slay dragon": ["dragon", 20],
  "*slay* dragon": ["dragon", 25],
  "acid brand": ["im_acid", 17],
  "lightning brand": ["im_elec", 17],
  "fire brand": ["im_fire", 17],
  "balrog's fire": ["im_fire", 30],
  "cold brand": ["im_cold", 17],
  "poison brand": ["im_pois", 17],
} as const;
