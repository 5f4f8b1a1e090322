import type { Encounter } from "@/lib/rules/engine/commands";
import { MAX_COMBATANTS } from "@/lib/rules/engine/state";
import type { Scenario } from "./staging";
import type { FightPlayer } from "./tally";
import { added } from "./slices";

/** Counts that are plainly wrong after a glance get no more. */
const FIGHTS = { glance: 200, full: 600 };
const PLAINLY_WRONG = 0.12;
const NEAR_ENOUGH = 0.02;
const MOST_TRIES = 40;
/** Leaving a kind of creature out counts as missing by this much more, for each one of them that was planned. */
const LEAVING_OUT = 0.02;
/** The foes grow to at most this many times their number, or by this many heads if that is more. */
const GROWTH = { times: 4, more: 8 };

export interface Proposal {
  /** For each arrival. A 0 takes it out. */
  counts: number[];
  win: number;
  death: number;
}

/** Scales the foes together to find the neighbourhood, and then tries one more and one fewer of each, from the closest so far. */
export async function tune(
  scenario: Scenario & { encounter: Encounter },
  wanted: number,
  play: FightPlayer,
): Promise<Proposal> {
  const { arrivals } = scenario.encounter;
  const planned = arrivals.map(({ count }) => count ?? 1);
  const foes = arrivals.flatMap(({ side }, index) => (side === "foes" ? index : []));
  const heads = (counts: number[]): number => foes.reduce((sum, index) => sum + counts[index]!, 0);
  const room =
    MAX_COMBATANTS -
    scenario.table.characters.length -
    (planned.reduce((sum, count) => sum + count, 0) - heads(planned));

  const tried = new Map<string, Proposal>();
  const attempt = async (counts: number[]): Promise<Proposal> => {
    if (!tried.has(counts.join())) {
      const changed = arrivals
        .map((arrival, index) => ({ ...arrival, count: counts[index]! }))
        .filter(({ count }) => count > 0);
      const each = { ...scenario, encounter: { ...scenario.encounter, arrivals: changed } };
      let tally = await play(each, 0, FIGHTS.glance);
      if (Math.abs(tally.won / tally.count - wanted) < PLAINLY_WRONG)
        tally = added(tally, await play(each, FIGHTS.glance, FIGHTS.full));
      tried.set(counts.join(), { counts, win: tally.won / tally.count, death: tally.deadly / tally.count });
    }
    return tried.get(counts.join())!;
  };
  const missOf = ({ counts, win }: Proposal): number =>
    Math.abs(win - wanted) +
    LEAVING_OUT * planned.reduce((sum, count, index) => sum + (counts[index] === 0 ? count : 0), 0);
  const closestFirst = (): Proposal[] => [...tried.values()].sort((a, b) => missOf(a) - missOf(b));

  /** This many foes, in the planned proportions. */
  const scaled = (total: number): number[] => {
    const counts = planned.map((count, index) => (foes.includes(index) ? 0 : count));
    const claim = (index: number): number => planned[index]! / (counts[index]! + 0.01);
    for (let added = 0; added < total; added++) counts[foes.reduce((a, b) => (claim(b) > claim(a) ? b : a))]!++;
    return counts;
  };

  const easier = (await attempt(planned)).win < wanted;
  const most = Math.min(room, Math.max(heads(planned) * GROWTH.times, heads(planned) + GROWTH.more));
  let [low, high] = easier ? [1, heads(planned)] : [heads(planned), most];
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if ((await attempt(scaled(middle))).win >= wanted) low = middle + 1;
    else high = middle - 1;
  }
  const explored = new Set<Proposal>();
  while (tried.size < MOST_TRIES && missOf(closestFirst()[0]!) > NEAR_ENOUGH) {
    const from = closestFirst().find((each) => !explored.has(each));
    if (!from) break;
    explored.add(from);
    for (const index of foes.slice(0, 8)) {
      const counts = from.counts.with(index, from.counts[index]! + (from.win > wanted ? 1 : -1));
      if (counts[index]! >= 0 && heads(counts) > 0 && heads(counts) <= most) await attempt(counts);
    }
  }
  return closestFirst()[0]!;
}
