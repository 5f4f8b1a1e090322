import { unplayedOn } from "./staging";
import type { Stage } from "./staging";
import type { Tally } from "./tally";
import { verdictOf } from "./verdict";
import type { VerdictWords } from "./verdict";

/** Chances run from 0 to 1. */
export interface Forecast {
  fights: number;
  verdict: VerdictWords;
  win: number;
  /** That the party breaks off a fight that it is losing. */
  fled: number;
  /** Where the true chance to win lies, 19 times in 20, given the tactics and the sheets. */
  interval: [low: number, high: number];
  /** That the party wins with some of its foes broken, and not killed. */
  rout: number;
  /** That at least one character dies. */
  death: number;
  cutOff: number;
  medianRounds: number;
  /** The share of fights that end in each round, from round 1. */
  lengths: number[];
  characters: { name: string; drops: number; dies: number }[];
  /** By the whole party, in an average fight. */
  spent: Record<string, number>;
  /** While there are any, the figures are rougher than their interval says. */
  standIns: Stage["standIns"];
  unplayed: { name: string; things: string[] }[];
}

export function figuresOf(stage: Stage, tally: Tally): Forecast {
  const { count: fights, fled, won, routs, cutOff, deadly, lengths, drops, dies, spent } = tally;
  let sofar = 0;
  return {
    fights,
    verdict: verdictOf(won / fights, deadly / fights),
    win: won / fights,
    fled: fled / fights,
    interval: wilsonInterval(won, fights),
    rout: routs / fights,
    death: deadly / fights,
    cutOff: cutOff / fights,
    medianRounds: lengths.findIndex((count) => (sofar += count) * 2 >= fights),
    lengths: lengths.slice(1, lengths.findLastIndex((count) => count > 0) + 1).map((count) => count / fights),
    characters: stage.table.characters.map(({ name }, index) => ({
      name,
      drops: drops[index]! / fights,
      dies: dies[index]! / fights,
    })),
    spent: Object.fromEntries(
      ["hit points", ...Object.keys(stage.rules.tactics.resources)].map((label, index) => [
        label,
        spent[index]! / fights,
      ]),
    ),
    standIns: stage.standIns,
    unplayed: unplayedOn(stage),
  };
}

/** Wilson's, which stays honest at 0% and 100%. */
export function wilsonInterval(successes: number, trials: number): [number, number] {
  const z2 = 1.96 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const half = Math.sqrt(z2 * ((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}
