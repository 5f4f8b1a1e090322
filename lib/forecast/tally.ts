import { seededDice } from "@/lib/dice/source";
import type { Character } from "@/lib/rules/engine/state";
import { fightOut, hasDied, LAST_ROUND } from "./fight";
import { eachInSlice } from "./slices";
import { stageOf } from "./staging";
import type { Scenario } from "./staging";

/** Whole numbers only, so that tallies add up the same in any order. */
export interface Tally {
  /** Of fights. */
  count: number;
  won: number;
  fled: number;
  routs: number;
  cutOff: number;
  deadly: number;
  /** For each fight, the percentage of its hit points that the party lacked at its worst. */
  strain: number;
  /** How many fights ended in each round, from round 0. */
  lengths: number[];
  /** For each character. */
  drops: number[];
  dies: number[];
  /** Hit points, and then the ruleset's resources. */
  spent: number[];
}

/** Plays so many fights of a scenario, in slices, on whatever threads there are. */
export type FightPlayer = (scenario: Scenario, from: number, to: number) => Promise<Tally> | Tally;

export function zeroes(length: number): number[] {
  return Array<number>(length).fill(0);
}

export function playFights(scenario: Scenario, from: number, to: number, mostMs = Infinity): Tally {
  const stage = stageOf(scenario);
  const party = stage.table.characters;
  const resources = [({ hp }: Character): number => -Math.max(0, hp), ...Object.values(stage.rules.tactics.resources)];
  const before = resources.map((used) => party.reduce((sum, who) => sum + used(who), 0));
  const tally = {
    ...{ count: 0, won: 0, fled: 0, routs: 0, cutOff: 0, deadly: 0, strain: 0 },
    lengths: zeroes(LAST_ROUND + 1),
    drops: zeroes(party.length),
    dies: zeroes(party.length),
    spent: zeroes(resources.length),
  };
  tally.count = eachInSlice(from, to, mostMs, (fight) => {
    const { ending, rounds, rout, characters, dropped, lowest } = fightOut(
      stage,
      seededDice(`${scenario.seed} ${fight}`),
    );
    let deadly = false;
    characters.forEach((who, index) => {
      const died = hasDied(who, ending) && party[index]!.status !== "dead";
      deadly ||= died;
      tally.dies[index]! += Number(died);
      tally.drops[index]! += Number(dropped[index] && party[index]!.status !== "dead");
      for (let kind = 0; kind < resources.length; kind++) tally.spent[kind]! += resources[kind]!(who);
    });
    tally.won += Number(ending === "won");
    tally.fled += Number(ending === "fled");
    tally.routs += Number(rout);
    tally.cutOff += Number(ending === "cut off");
    tally.deadly += Number(deadly);
    tally.strain += Math.round(100 * (1 - lowest));
    tally.lengths[Math.min(rounds, LAST_ROUND)]!++;
  });
  return { ...tally, spent: tally.spent.map((total, kind) => total - before[kind]! * tally.count) };
}
