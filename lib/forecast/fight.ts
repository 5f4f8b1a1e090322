import type { DiceSource } from "@/lib/dice/source";
import { mapped } from "@/lib/mapped";
import { refuse } from "@/lib/refusal";
import { copyTable } from "@/lib/rules/engine/history/copy";
import { assist } from "@/lib/rules/engine/combat/last-gasp";
import { startFight } from "@/lib/rules/engine/turns/start-and-end";
import { entrantOf } from "@/lib/rules/engine/turns/lineup";
import type { Entrant } from "@/lib/rules/engine/turns/lineup";
import { fightOf, whoseTurn } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Aiming } from "@/lib/rules/engine/ruleset";
import type { Character } from "@/lib/rules/engine/state";
import { advance, endTurn } from "@/lib/rules/engine/turns/turns";

import { allyInLastGasp, enemiesOf, hasBroken, holdsField, isContested } from "./sides";
import { playOn } from "./staging";
import type { Stage } from "./staging";

/** A fight that has gone on this long is cut off. */
export const LAST_ROUND = 100;

export type FightEnding = "won" | "lost" | "cut off";

export interface Fought {
  ending: FightEnding;
  rounds: number;
  /** It was won with some of the foes broken, and not killed. */
  rout: boolean;
  /** As the fight left them. */
  characters: Character[];
  /** For each of them, whether they were ever off their feet. */
  dropped: boolean[];
}

/** One fight, by the engine that the table uses, on a copy of the stage. */
export function fightOut(stage: Stage, dice: DiceSource, emit: CommandContext["emit"] = null): Fought {
  const { rules, aiming, unwanted } = stage;
  if (unwanted && Atomics.load(unwanted, 0)) refuse("The forecast was cancelled.", "stale");
  const play = playOn({ table: copyTable(stage.table), rules, bestiary: stage.bestiary }, dice, emit);
  const fight = fightOf(play);

  if (stage.unrolled) for (const creature of fight.creatures) rules.hooks.added?.(play, creature);
  if (!fight.started) startFight(play);
  const { characters } = play.table;
  const dropped = mapped(characters, () => false);
  const goesOn = (): boolean => {
    for (let index = 0; index < characters.length; index++)
      if (characters[index]!.status !== "up") dropped[index] = true;
    return isContested(play);
  };
  let up = advance(play) ?? alreadyUp(play);
  let rounds = Math.max(1, fight.round);
  while (goesOn() && up !== undefined && fight.round <= LAST_ROUND) {
    rounds = Math.max(1, fight.round);
    if (fight.turn!.lost !== true) act(play, up, aiming);
    // The last blow ends it, before anyone's ongoing damage or saves.
    if (!goesOn()) break;
    endTurn(play, up);
    up = advance(play);
  }
  const ending = !holdsField(play, "party") ? "lost" : holdsField(play, "foes") ? "cut off" : "won";
  return { ending, rounds, rout: ending === "won" && hasBroken(play, "foes"), characters, dropped };
}

/** A script can leave off in the middle of a turn. */
function alreadyUp(play: CommandContext): Entrant | undefined {
  const who = whoseTurn(play);
  return who && entrantOf(play, who);
}

function act(play: CommandContext, up: Entrant, aiming: Aiming): void {
  const { who, place } = up;
  if (who.status !== "up" || place.broken !== null || place.arrives !== null) return;
  const gasping = allyInLastGasp(play, up);
  if (gasping !== undefined) return assist(play, who, gasping, false);
  const foes = enemiesOf(play, place.side);
  const { tactics } = play.rules;
  if (foes.length > 0) tactics.takeTurn(play, up, foes, aiming);
  else if (tactics.canAct(who)) tactics.bide(play, who);
}
