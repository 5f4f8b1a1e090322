/** The sides of each column's damage die. */
export const COLUMNS = [2, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20];

/** Hit dice of damage for each figure, by attack roll. Recovered second-hand, and not checked against print. */
export const RESULTS = [
  { upTo: 0, cells: [5, 7, 9, 12, 15, 18, 20, 22, 24, 28, 32] },
  { upTo: 1, cells: [4, 6, 8, 11, 14, 17, 19, 21, 23, 26, 29] },
  { upTo: 2, cells: [3, 6, 7, 10, 13, 16, 18, 20, 22, 24, 26] },
  { upTo: 3, cells: [3, 5, 7, 10, 13, 15, 18, 20, 22, 23, 25] },
  { upTo: 4, cells: [3, 5, 7, 9, 12, 15, 17, 19, 20, 22, 24] },
  { upTo: 5, cells: [3, 4, 6, 9, 11, 14, 17, 18, 20, 21, 23] },
  { upTo: 6, cells: [3, 4, 6, 8, 11, 14, 16, 17, 18, 20, 22] },
  { upTo: 7, cells: [3, 4, 6, 8, 11, 13, 15, 15, 17, 19, 21] },
  { upTo: 8, cells: [2, 4, 5, 8, 10, 12, 15, 15, 16, 18, 20] },
  { upTo: 9, cells: [2, 3, 5, 7, 10, 12, 14, 14, 15, 17, 19] },
  { upTo: 10, cells: [2, 3, 5, 7, 9, 11, 13, 13, 15, 16, 18] },
  { upTo: 11, cells: [2, 3, 5, 6, 8, 10, 12, 12, 14, 15, 17] },
  { upTo: 12, cells: [2, 3, 4, 6, 8, 10, 11, 12, 13, 14, 16] },
  { upTo: 13, cells: [2, 3, 4, 6, 7, 9, 11, 11, 12, 13, 15] },
  { upTo: 14, cells: [2, 2, 4, 5, 7, 8, 10, 11, 11, 12, 13] },
  { upTo: 15, cells: [1, 2, 4, 5, 6, 8, 9, 10, 11, 12, 13] },
  { upTo: 16, cells: [1, 2, 3, 5, 6, 7, 9, 9, 10, 11, 12] },
  { upTo: 17, cells: [1, 2, 3, 4, 5, 7, 8, 8, 9, 10, 11] },
  { upTo: 18, cells: [1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 10] },
  { upTo: 19, cells: [1, 2, 3, 4, 5, 6, 6, 7, 8, 8, 9] },
  { upTo: 20, cells: [1, 1, 2, 3, 4, 5, 6, 6, 7, 8, 8] },
  { upTo: 21, cells: [1, 1, 2, 3, 4, 4, 5, 5, 7, 8, 8] },
  { upTo: 22, cells: [1, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8] },
  { upTo: 23, cells: [0.5, 1, 1, 2, 3, 3, 4, 4, 5, 6, 7] },
  { upTo: 24, cells: [0.5, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7] },
  { upTo: 25, cells: [0.5, 0.5, 1, 1, 2, 2, 2, 3, 4, 6, 6] },
  { upTo: 26, cells: [0.2, 0.5, 1, 1, 1, 1, 2, 3, 3, 5, 5] },
  { upTo: 27, cells: [0.2, 0.5, 0.5, 0.5, 1, 1, 1, 3, 3, 5, 5] },
  { upTo: 28, cells: [0.1, 0.2, 0.5, 0.5, 0.5, 1, 1, 2, 3, 4, 4] },
  { upTo: 29, cells: [0.1, 0.1, 0.2, 0.2, 0.5, 0.5, 1, 2, 2, 3, 4] },
  { upTo: 30, cells: [0.1, 0.1, 0.1, 0.2, 0.2, 0.5, 0.5, 1, 2, 3, 3] },
  { upTo: 31, cells: [0, 0.1, 0.1, 0.1, 0.2, 0.2, 0.5, 1, 1, 2, 3] },
  { upTo: 32, cells: [0, 0, 0, 0.1, 0.1, 0.1, 0.2, 0.5, 1, 2, 2] },
  { upTo: 33, cells: [0, 0, 0, 0, 0.1, 0.1, 0.2, 0.5, 0.5, 1, 2] },
  { upTo: 34, cells: [0, 0, 0, 0, 0.1, 0.1, 0.1, 0.5, 0.5, 1, 1] },
  { upTo: 39, cells: [0, 0, 0, 0, 0, 0.1, 0.1, 0.2, 0.2, 0.5, 1] },
  { upTo: 40, cells: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] },
];

/** By one creature's hit dice. */
export const RATIOS = [
  { upTo: 4, perFigure: 10 },
  { upTo: 8.99, perFigure: 5 },
  { upTo: Infinity, perFigure: 2 },
];

/** Added to the attack rating, by the creatures in a figure. */
export const RATIO_ADJUSTMENTS: Record<number, number> = { 10: 0, 5: 5, 2: 10, 1: 15 };

export const BASE_MORALE = 11;
export const MORALE_BY_HIT_DICE = [
  { upTo: 0.5, amount: -2 },
  { upTo: 0.99, amount: -1 },
  { upTo: 3.99, amount: 0 },
  { upTo: 8.99, amount: 1 },
  { upTo: 14.99, amount: 2 },
  { upTo: Infinity, amount: 3 },
];
export const MORALE_BY_FIGURES = [
  { upTo: 6, amount: -2 },
  { upTo: 11, amount: -1 },
  { upTo: Infinity, amount: 0 },
];
export const MORALE_BY_ARMOR = [
  { upTo: 0, amount: 2 },
  { upTo: 4, amount: 1 },
  { upTo: 7, amount: 0 },
  { upTo: Infinity, amount: -1 },
];
export const MORALE_BY_TROOPS = { regular: 1, elite: 2, berserker: 3, skirmisher: 0, mob: 0 };
export const CHARISMA_BONUSES = [
  { upTo: 2, amount: -3 },
  { upTo: 4, amount: -2 },
  { upTo: 6, amount: -1 },
  { upTo: 14, amount: 0 },
  { upTo: 16, amount: 1 },
  { upTo: 18, amount: 2 },
  { upTo: Infinity, amount: 3 },
];

/** Ranks behind the first that can fight, in a closed formation. */
export const RANKS_BEHIND = { sword: 0, spear: 1, pike: 2 };
export const POISON_SHIFTS = { weak: 1, ordinary: 2, strong: 3 };

/** What a strike's circumstances add to its attack rating. Lower is better. */
export const CIRCUMSTANCES = { uphill: 1, led: -1, rear: -2, flank: -1 };
/** What a morale check's circumstances add to the rating. */
export const STRAINS = {
  rear: { label: "enemy at the rear", amount: -2 },
  repulsed: { label: "failed charge", amount: -3 },
  backed: { label: "regulars behind the mob", amount: 2 },
};

export const PHASES = {
  Initiative: "Each side has rolled a d6, and the higher has the round.",
  "Initial missile": "Troops with two or more shots a round may take one. Nothing breathes yet.",
  Rally: "A routing unit that is out of contact, and wholly within a commander's radius, may try once.",
  Movement:
    "The side with the initiative says who moves first. Mark any unit that leaves command. Routing units flee at a third more than their move.",
  "Missile and magic": "Magic and breath first, then missiles, then artillery.",
  Melee: "Resolve each clash. Both sides strike before either takes its losses.",
  "End of round": "Make the checks that are owed. Regeneration comes as the round ends.",
};
