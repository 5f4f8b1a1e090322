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
import { flee, healthOf, isLosing } from "./fleeing";

/** A fight that has gone on this long is cut off. */
export const LAST_ROUND = 100;

export type FightEnding = "won" | "fled" | "lost" | "cut off";

export interface Fought {
  ending: FightEnding;
  rounds: number;
  /** It was won with some of the foes broken, and not killed. */
  rout: boolean;
  /** As the fight left them, without what they summoned. */
  characters: Character[];
  /** For each of them, whether they were ever off their feet. */
  dropped: boolean[];
  /** The least share of its hit points that the party had at any time. */
  lowest: number;
}

/** One fight, by the engine that the table uses, on a copy of the stage. */
export function fightOut(stage: Stage, dice: DiceSource, emit: CommandContext["emit"] = null): Fought {
  const play = playOnCopy(stage, dice, emit);
  return playToEnd(play, stage, [...play.table.characters]);
}

export function playOnCopy(
  { table, rules, bestiary, unwanted }: Stage,
  dice: DiceSource,
  emit: CommandContext["emit"] = null,
): CommandContext {
  if (unwanted && Atomics.load(unwanted, 0)) refuse("The forecast was cancelled.", "stale");
  return playOn({ table: copyTable(table), rules, bestiary }, dice, emit);
}

/** Plays the fight that is on the table. */
export function playToEnd(
  play: CommandContext,
  { aiming, unrolled }: Pick<Stage, "aiming" | "unrolled">,
  characters: Character[],
): Fought {
  const fight = fightOf(play);
  if (unrolled) for (const creature of fight.creatures) play.rules.hooks.added?.(play, creature);
  if (!fight.started) startFight(play);
  const dropped = mapped(characters, () => false);
  let [health, lowest, hasFled] = [1, 1, false];
  const goesOn = (): boolean => {
    for (let index = 0; index < characters.length; index++)
      if (characters[index]!.status !== "up") dropped[index] = true;
    lowest = Math.min(lowest, (health = healthOf(characters)));
    return isContested(play);
  };
  let up = advance(play) ?? alreadyUp(play);
  let rounds = Math.max(1, fight.round);
  while (goesOn() && up !== undefined && fight.round <= LAST_ROUND) {
    rounds = Math.max(1, fight.round);
    const { who } = up;
    if (
      who.kind === "character" &&
      who.status === "up" &&
      isLosing(play, characters, health) &&
      play.rules.tactics.canAct(who)
    ) {
      flee(play, characters);
      hasFled = goesOn();
      break;
    }
    if (fight.turn!.lost !== true) act(play, up, aiming);
    // The last blow ends it, before anyone's ongoing damage or saves.
    if (!goesOn()) break;
    endTurn(play, up);
    up = advance(play);
  }
  const ending = hasFled ? "fled" : !holdsField(play, "party") ? "lost" : holdsField(play, "foes") ? "cut off" : "won";
  return { ending, rounds, rout: ending === "won" && hasBroken(play, "foes"), characters, dropped, lowest };
}

/** Whoever is down when nobody is left standing is lost with the fight. */
export function hasDied({ status }: Character, ending: FightEnding): boolean {
  return status === "dead" || (status === "down" && ending === "lost");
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
