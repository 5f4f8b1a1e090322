import { seededDice } from "@/lib/dice/source";
import type { DiceSource } from "@/lib/dice/source";
import type { GameEvent } from "@/lib/rules/engine/events";
import { narrate } from "@/lib/rules/views/narrate";
import type { LogLine } from "@/lib/rules/views/narrate";
import { fightOut } from "./fight";
import type { FightEnding, Fought } from "./fight";
import { stageOf } from "./staging";
import type { Scenario } from "./staging";
import { hasDied } from "./tally";

const TRIED = 100;
/** The fifth worst of a hundred: as bad as one night in twenty. */
const UNLUCKY = 4;

export interface BadNight {
  ending: FightEnding;
  rounds: number;
  dead: string[];
  lines: LogLine[];
}

export function badNight(scenario: Scenario): BadNight {
  const stage = stageOf(scenario);
  const diceFor = (night: number): DiceSource => seededDice(`${scenario.seed} night ${night}`);
  const deadIn = ({ characters, ending }: Fought): string[] =>
    characters.filter((who) => hasDied(who, ending)).map(({ name }) => name);
  const nights = Array.from({ length: TRIED }, (_, night) => {
    const fought = fightOut(stage, diceFor(night));
    return {
      night,
      lost: Number(fought.ending !== "won"),
      dead: deadIn(fought).length,
      hp: fought.characters.reduce((sum, { hp }) => sum + hp, 0),
    };
  });
  const { night } = nights.sort((a, b) => b.lost - a.lost || b.dead - a.dead || a.hp - b.hp)[UNLUCKY]!;

  // Rules never read the events, so the same dice give the same fight with its log turned on.
  const events: GameEvent[] = [];
  const fought = fightOut(stage, diceFor(night), (event) => events.push(event));
  const lines = narrate(
    stage.rules,
    events.filter(({ kind }) => kind !== "turn"),
    "referee",
  ).map(({ says, detail, rolls, tone }) => ({ says, detail, rolls, tone }));
  return { ending: fought.ending, rounds: fought.rounds, dead: deadIn(fought), lines };
}
