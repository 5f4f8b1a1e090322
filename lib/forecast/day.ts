import { seededDice } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import type { Encounter } from "@/lib/rules/engine/commands";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { endFight } from "@/lib/rules/engine/turns/start-and-end";
import { hasDied, playOnCopy, playToEnd } from "./fight";
import { healthOf } from "./fleeing";
import { interned } from "./interning";
import { eachInSlice } from "./slices";
import { bringOn, NO_PARTY, partyStageOf } from "./staging";
import type { Scenario, Stage } from "./staging";
import { zeroes } from "./tally";
import { dangerOf, verdictOf } from "./verdict";
import type { VerdictWords } from "./verdict";

// Several fights in order, with a short rest between. The day ends at the first that the party does not win.

export type DayScenario = Scenario & { day: Encounter[] };

/** Turns of healing once a fight is won. */
const LULL_TURNS = 3;

/** Whole numbers only. `count` is how often the party got this far, and the rest are summed over those times. */
interface FightTally {
  count: number;
  won: number;
  fled: number;
  deadly: number;
  strain: number;
  rounds: number;
  /** After a win and its rest: the percentage of hit points, and then the ruleset's reserves. */
  left: number[];
}

export interface DayTally {
  /** Of days. */
  count: number;
  deadly: number;
  fights: FightTally[];
}

export interface DayForecast {
  days: number;
  verdict: VerdictWords;
  /** That the party wins every fight. */
  win: number;
  death: number;
  /** What the party has at dawn: its share of hit points, and then its reserves. */
  start: Record<string, number>;
  fights: FightOfDay[];
  /** The place of the fight that does the party most harm. */
  danger: number;
  standIns: Stage["standIns"];
}

/** `reached` and `cleared` are shares of all days. The other figures are of the days that got this far, or null if none did. */
export interface FightOfDay {
  name: string;
  reached: number;
  cleared: number;
  figures: { verdict: VerdictWords; win: number; fled: number; death: number; rounds: number } | null;
  /** After a win and its rest. */
  left: Record<string, number> | null;
}

export function dayStageOf(scenario: DayScenario): Stage {
  const { stage } = partyStageOf({ ...scenario, day: [] } as Scenario, true);
  if (stage.table.characters.length === 0) refuse(NO_PARTY);
  const empty = scenario.day.find(({ arrivals }) => arrivals.every(({ side }) => side !== "foes"));
  if (empty) refuse(`${empty.name || "One of the encounters"} has nobody to fight. Add a creature.`);
  return stage;
}

function leftOf(scene: Pick<CommandContext, "table" | "rules" | "audience">, party: Character[]): number[] {
  const living = party.filter(({ status }) => status !== "dead");
  const reserves = Object.values(scene.rules.tactics.reserves).map((left) =>
    living.reduce((sum, who) => sum + left(scene, who), 0),
  );
  return [Math.round(100 * healthOf(party)), ...reserves];
}

export function playDays(scenario: DayScenario, from: number, to: number, mostMs = Infinity): DayTally {
  const stage = dayStageOf(scenario);
  const day = interned(scenario.day);
  const { tactics } = stage.rules;
  const fights = day.map(() => ({
    count: 0,
    won: 0,
    fled: 0,
    deadly: 0,
    strain: 0,
    rounds: 0,
    left: zeroes(1 + Object.keys(tactics.reserves).length),
  }));
  let deadly = 0;
  const count = eachInSlice(from, to, mostMs, (number) => {
    const play = playOnCopy(stage, seededDice(`${scenario.seed} day ${number}`));
    const party = play.table.characters.filter(({ status }) => status !== "dead");
    let isDeadly = false;
    for (const [place, encounter] of day.entries()) {
      const [tally, living] = [fights[place]!, party.filter(({ status }) => status !== "dead")];
      bringOn(play, encounter);
      tactics.prepare?.(play);
      const { ending, rounds, lowest } = playToEnd(play, stage, living);
      if (ending === "won") rest(play, living);
      const died = living.some((who) => hasDied(who, ending));
      isDeadly ||= died;
      tally.count++;
      tally.rounds += rounds;
      tally.strain += Math.round(100 * (1 - lowest));
      tally.deadly += Number(died);
      tally.fled += Number(ending === "fled");
      if (ending !== "won" || party.every(({ status }) => status !== "up")) break;
      tally.won++;
      leftOf(play, party).forEach((amount, kind) => (tally.left[kind]! += amount));
    }
    deadly += Number(isDeadly);
  });
  return { count, deadly, fights };
}

function rest(play: CommandContext, party: Character[]): void {
  const { tactics } = play.rules;
  if (!tactics.shortRest)
    for (let turn = 0; turn < LULL_TURNS; turn++)
      for (const who of party) if (who.status === "up") tactics.bide(play, who);
  endFight(play);
  tactics.shortRest?.(play);
}

export function dayFiguresOf(stage: Stage, day: Encounter[], { count: days, deadly, fights }: DayTally): DayForecast {
  const labels = ["hit points", ...Object.keys(stage.rules.tactics.reserves)];
  const labelled = (amounts: number[], times: number): Record<string, number> =>
    Object.fromEntries(labels.map((label, kind) => [label, amounts[kind]! / times / (kind === 0 ? 100 : 1)]));
  const harm = fights.map((tally) => (tally.count > 0 ? dangerOf(tally) * tally.count : 0));
  const win = fights.at(-1)!.won / days;
  return {
    days,
    verdict: verdictOf(win, deadly / days),
    win,
    death: deadly / days,
    start: labelled(leftOf(stage, stage.table.characters), 1),
    fights: fights.map(({ count, won, fled, deadly: deaths, rounds, left }, place) => ({
      name: day[place]!.name,
      reached: count / days,
      cleared: won / days,
      figures:
        count > 0
          ? {
              verdict: verdictOf(won / count, deaths / count),
              win: won / count,
              fled: fled / count,
              death: deaths / count,
              rounds: rounds / count,
            }
          : null,
      left: won > 0 ? labelled(left, won) : null,
    })),
    danger: harm.indexOf(Math.max(...harm)),
    standIns: stage.standIns,
  };
}
