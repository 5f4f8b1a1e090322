import { seededDice } from "@/lib/dice/source";
import type { DiceSource } from "@/lib/dice/source";
import type { GameEvent } from "@/lib/rules/engine/events";
import { narrate } from "@/lib/rules/views/narrate";
import type { LogLine } from "@/lib/rules/views/narrate";
import { fightOut, hasDied } from "./fight";
import type { FightEnding, Fought } from "./fight";
import { stageOf } from "./staging";
import type { Scenario } from "./staging";
import { eachInSlice } from "./slices";

export const NIGHTS_TRIED = 100;
/** The fifth worst of a hundred: as bad as one night in twenty. */
const UNLUCKY = 4;

export interface BadNight {
  ending: FightEnding;
  rounds: number;
  dead: string[];
  lines: LogLine[];
}

export interface TriedNights {
  count: number;
  nights: { night: number; lost: number; dead: number; hp: number }[];
}

function diceFor({ seed }: Scenario, night: number): DiceSource {
  return seededDice(`${seed} night ${night}`);
}

function deadIn({ characters, ending }: Fought): string[] {
  return characters.filter((who) => hasDied(who, ending)).map(({ name }) => name);
}

export function tryNights(scenario: Scenario, from: number, to: number, mostMs = Infinity): TriedNights {
  const stage = stageOf(scenario);
  const nights: TriedNights["nights"] = [];
  const count = eachInSlice(from, to, mostMs, (night) => {
    const fought = fightOut(stage, diceFor(scenario, night));
    const hp = fought.characters.reduce((sum, who) => sum + who.hp, 0);
    nights.push({ night, lost: Number(fought.ending !== "won"), dead: deadIn(fought).length, hp });
  });
  return { count, nights };
}

export function badNight(scenario: Scenario, { nights }: TriedNights): BadNight {
  const stage = stageOf(scenario);
  const { night } = nights.toSorted((a, b) => b.dead - a.dead || b.lost - a.lost || a.hp - b.hp || a.night - b.night)[
    UNLUCKY
  ]!;

  // Rules never read the events, so the same dice give the same fight with its log turned on.
  const events: GameEvent[] = [];
  const fought = fightOut(stage, diceFor(scenario, night), (event) => events.push(event));
  const lines = narrate(
    stage.rules,
    events.filter(({ kind }) => kind !== "turn"),
    "referee",
  ).map(({ says, detail, rolls, tone }) => ({ says, detail, rolls, tone }));
  return { ending: fought.ending, rounds: fought.rounds, dead: deadIn(fought), lines };
}
