/** The dice of things that are not weapons, by their names. The first that fits counts, and anything else does no damage. */
export const THROWN_DICE: [name: RegExp, dice: string][] = [
  [/mushroom of unhealth/i, "8d7"],
  [/mushroom of disease/i, "8d12"],
  [/potion of lose life force/i, "5d5"],
  [/potion of ruination/i, "8d8"],
  [/potion of detonations/i, "22d22"],
  [/potion of death/i, "12d12"],
  [/flask of oil/i, "2d6"],
  [/small wooden chest/i, "2d3"],
  [/large wooden chest/i, "2d5"],
  [/small \w+ chest/i, "2d4"],
  [/large \w+ chest/i, "2d6"],
  [/full plate|ribbed plate|plate mail|dragon scale/i, "2d4"],
  [/partial plate|lamellar|knight's shield/i, "1d6"],
  [/chain mail|metal scale|brigandine|large leather shield|shield of deflection/i, "1d4"],
  [/body shield/i, "1d7"],
  [/large metal shield/i, "1d5"],
  [/(?:iron|steel) helm|small metal shield/i, "1d3"],
  [/barbut|wicker shield|small leather shield|\bstaff\b|skeleton/i, "1d2"],
  [/heavy crossbow/i, "4d1"],
  [/long bow|light crossbow/i, "3d1"],
  [/\bsling\b|short bow/i, "2d1"],
  [
    /sandals|boots|metal cap|crown|studded leather|leather scale|gauntlets|cesti|potion|\bwand\b|\brod\b|spike|torch|lantern/i,
    "1d1",
  ],
];

/** The chance in 100 that it breaks on reaching a monster's square. It is 10 for anything else. */
export const THROWN_BREAKAGE: [name: RegExp, chance: number][] = [
  [/flask|potion|bottle|mushroom|food|skeleton/i, 100],
  [/torch|lantern|scroll/i, 40],
  [/\barrow/i, 30],
  [/\bwand\b|\bshot\b|\bbolt\b|spike/i, 20],
];
