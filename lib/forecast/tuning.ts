import type { Encounter } from "@/lib/rules/fight/commands";
import { MAX_COMBATANTS } from "@/lib/rules/fight/state";
import type { Scenario } from "./staging";
import { playFights } from "./tally";

const FIGHTS_A_TRY = 600;
/** No group grows past this many times its size, or past this many heads more. */
const GROWTH = { times: 4, more: 8 };

export interface Proposal {
  /** For each arrival. A 0 takes it out. */
  counts: number[];
  win: number;
}

/** Scales the foes together to find the neighbourhood, and then tries one more and one fewer of each. */
export function tune(scenario: Scenario & { encounter: Encounter }, wanted: number): Proposal {
  const { arrivals } = scenario.encounter;
  const planned = arrivals.map(({ count }) => count ?? 1);
  const foes = arrivals.flatMap(({ side }, index) => (side === "foes" ? index : []));
  const heads = (counts: number[]): number => foes.reduce((sum, index) => sum + counts[index]!, 0);
  const room =
    MAX_COMBATANTS -
    scenario.table.characters.length -
    (planned.reduce((sum, count) => sum + count, 0) - heads(planned));

  const tried = new Map<string, Proposal>();
  const attempt = (counts: number[]): Proposal => {
    if (!tried.has(counts.join())) {
      const changed = arrivals
        .map((arrival, index) => ({ ...arrival, count: counts[index]! }))
        .filter(({ count }) => count > 0);
      const { won } = playFights(
        { ...scenario, encounter: { ...scenario.encounter, arrivals: changed } },
        0,
        FIGHTS_A_TRY,
      );
      tried.set(counts.join(), { counts, win: won / FIGHTS_A_TRY });
    }
    return tried.get(counts.join())!;
  };
  const closest = (): Proposal =>
    [...tried.values()].reduce((best, each) =>
      Math.abs(each.win - wanted) < Math.abs(best.win - wanted) ? each : best,
    );

  /** This many foes, in the planned proportions. */
  const scaled = (total: number): number[] => {
    const counts = planned.map((count, index) => (foes.includes(index) ? 0 : count));
    const claim = (index: number): number => planned[index]! / (counts[index]! + 0.01);
    for (let added = 0; added < total; added++) counts[foes.reduce((a, b) => (claim(b) > claim(a) ? b : a))]!++;
    return counts;
  };

  const easier = attempt(planned).win < wanted;
  let [low, high] = easier
    ? [1, heads(planned)]
    : [heads(planned), Math.min(room, Math.max(heads(planned) * GROWTH.times, heads(planned) + GROWTH.more))];
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (attempt(scaled(middle)).win >= wanted) low = middle + 1;
    else high = middle - 1;
  }
  for (let step = 0, from: Proposal | null = null; step < 3 && from !== closest(); step++) {
    from = closest();
    for (const index of foes.slice(0, 8)) {
      const counts = from.counts.with(index, from.counts[index]! + (from.win > wanted ? 1 : -1));
      if (counts[index]! >= 0 && heads(counts) > 0 && heads(counts) <= room) attempt(counts);
    }
  }
  return closest();
}
