/** Nothing is safe or easy if someone dies more often than this. */
export const TOLERABLE_DEATHS = 0.05;

/** The first whose least chance to win, and greatest chance of a death, both fit. */
const VERDICTS = [
  [0.97, 0.01, "A safe win"],
  [0.85, TOLERABLE_DEATHS, "A likely win"],
  [0.6, TOLERABLE_DEATHS, "A hard fight"],
  [0.6, 0.25, "A dangerous fight"],
  [0.6, 1, "A win that costs lives"],
  [0.35, 0.25, "It could go either way"],
  [0.35, 1, "A deadly gamble"],
  [0.1, 1, "A likely defeat"],
  [0, 1, "A near-certain defeat"],
] as const satisfies [win: number, death: number, words: string][];

export type VerdictWords = (typeof VERDICTS)[number][2];

export function verdictOf(win: number, death: number): VerdictWords {
  return VERDICTS.find(([leastWin, mostDeath]) => win >= leastWin && death <= mostDeath)![2];
}

/** One number for ranking fights: how hard the party was pressed, with a defeat counting 1 more and a death 2. */
export function dangerOf({
  count,
  won,
  deadly,
  strain,
}: {
  count: number;
  won: number;
  deadly: number;
  strain: number;
}): number {
  return (strain / 100 + (count - won) + 2 * deadly) / count;
}
