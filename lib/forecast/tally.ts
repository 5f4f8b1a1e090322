import { seededStreams } from "@/lib/dice/source";
import type { Character } from "@/lib/rules/engine/state";
import { fightOut, LAST_ROUND } from "./fight";
import type { FightEnding } from "./fight";
import { stageOf } from "./staging";
import type { Scenario } from "./staging";

/** Fights are dealt out in blocks, each with its own stream of dice, so the answer is the same on any number of threads. */
export const BLOCK = 100;

/** Whole numbers only, so that tallies add up the same in any order. */
export interface Tally {
  fights: number;
  won: number;
  routs: number;
  cutOff: number;
  deadly: number;
  /** How many fights ended in each round, from round 0. */
  lengths: number[];
  /** For each character. */
  drops: number[];
  dies: number[];
  /** Hit points, and then the ruleset's resources. */
  spent: number[];
}

/** Nobody flees in a forecast, so whoever is down when the fight is lost is lost with it. */
export function hasDied({ status }: Character, ending: FightEnding): boolean {
  return status === "dead" || (status === "down" && ending === "lost");
}

/** Plays fights `from` up to `to`, where `from` is the start of a block. */
export function playFights(scenario: Scenario, from: number, to: number): Tally {
  const stage = stageOf(scenario);
  const party = stage.table.characters;
  const resources = [({ hp }: Character): number => -Math.max(0, hp), ...Object.values(stage.rules.tactics.resources)];
  const zeroes = (length: number): number[] => Array<number>(length).fill(0);
  const fights = to - from;
  const spent = resources.map((used) => -fights * party.reduce((sum, who) => sum + used(who), 0));
  const tally = {
    fights,
    won: 0,
    routs: 0,
    cutOff: 0,
    deadly: 0,
    lengths: zeroes(LAST_ROUND + 1),
    drops: zeroes(party.length),
    dies: zeroes(party.length),
    spent,
  };

  const streams = seededStreams(scenario.seed, from / BLOCK);
  for (let start = from; start < to; start += BLOCK) {
    const dice = streams.next().value;
    for (let count = start; count < Math.min(to, start + BLOCK); count++) {
      const { ending, rounds, rout, characters, dropped } = fightOut(stage, dice);
      let deadly = false;
      // Summons join after the party, and are not counted.
      characters.slice(0, party.length).forEach((who, index) => {
        const died = hasDied(who, ending) && party[index]!.status !== "dead";
        deadly ||= died;
        tally.dies[index]! += Number(died);
        tally.drops[index]! += Number(dropped[index]);
        for (let kind = 0; kind < resources.length; kind++) spent[kind]! += resources[kind]!(who);
      });
      tally.won += Number(ending === "won");
      tally.routs += Number(rout);
      tally.cutOff += Number(ending === "cut off");
      tally.deadly += Number(deadly);
      tally.lengths[Math.min(rounds, LAST_ROUND)]!++;
    }
  }
  return tally;
}

export function addTallies(a: Tally, b: Tally): Tally {
  const added = (key: "lengths" | "drops" | "dies" | "spent"): number[] =>
    a[key].map((count, index) => count + b[key][index]!);
  return {
    fights: a.fights + b.fights,
    won: a.won + b.won,
    routs: a.routs + b.routs,
    cutOff: a.cutOff + b.cutOff,
    deadly: a.deadly + b.deadly,
    lengths: added("lengths"),
    drops: added("drops"),
    dies: added("dies"),
    spent: added("spent"),
  };
}
