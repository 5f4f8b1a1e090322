import { isRefusal } from "@/lib/refusal";
import { GENERATED } from "@/lib/rules/prep/generating";
import { added } from "./slices";
import type { Scenario } from "./staging";
import type { FightPlayer, Tally } from "./tally";
import { dangerOf, TOLERABLE_DEATHS } from "./verdict";

export type Difficulty = keyof typeof GENERATED;

/** Ours, for a rested party. They do not overlap, so the difficulties come out in order. */
const BANDS: Record<Difficulty, { least: number; most: number; deaths: number }> = {
  easy: { least: 0.08, most: 0.24, deaths: 0.01 },
  fair: { least: 0.3, most: 0.55, deaths: TOLERABLE_DEATHS },
  hard: { least: 0.7, most: 1.2, deaths: 0.25 },
  deadly: { least: 1.5, most: 2.8, deaths: 1 },
};
const FIGHTS = { glance: 40, full: 200 };
const MOST_TRIES = 30;
/** The most by which one try changes the foes' strength. */
const LONGEST_STEP = 1.5;

/** How far off it is, as a ratio above 1. */
function missOf(tally: Tally, difficulty: Difficulty): number {
  const { least, most, deaths } = BANDS[difficulty];
  const danger = Math.max(0.01, dangerOf(tally));
  return Math.max(1, least / danger, danger / most) + 5 * Math.max(0, tally.deadly / tally.count - deaths);
}

/**
 * Plays what `draw` proposes, making the foes stronger or weaker by what it finds, until one is as dangerous as was asked.
 * `draw` is given a share of a fair fight by the budget, and refuses if no creature is that weak.
 */
export async function generated<Candidate extends { scenario: Scenario }>(
  difficulty: Difficulty,
  draw: (share: number) => Candidate,
  play: FightPlayer,
  isLate: () => boolean = () => false,
): Promise<Candidate> {
  const { least, most } = BANDS[difficulty];
  let share = GENERATED[difficulty];
  let best = { candidate: draw(share), miss: Infinity };
  for (let tries = 0, { candidate } = best; tries < MOST_TRIES && best.miss > 1 && !(tries > 0 && isLate()); tries++) {
    let tally = await play(candidate.scenario, 0, FIGHTS.glance);
    if (missOf(tally, difficulty) < Math.min(1.3, best.miss))
      tally = added(tally, await play(candidate.scenario, FIGHTS.glance, FIGHTS.full));
    const miss = missOf(tally, difficulty);
    if (miss < best.miss) best = { candidate, miss };
    const step = Math.sqrt((least + most) / 2 / Math.max(0.01, dangerOf(tally)));
    const next = share * Math.max(1 / LONGEST_STEP, Math.min(LONGEST_STEP, step));
    try {
      [candidate, share] = [draw(next), next];
    } catch (error) {
      if (!isRefusal(error)) throw error;
      candidate = draw(share);
    }
  }
  return best.candidate;
}
