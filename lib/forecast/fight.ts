import type { DiceSource } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import { copyTable } from "@/lib/rules/fight/copy";
import { assist } from "@/lib/rules/fight/last-gasp";
import { startFight } from "@/lib/rules/fight/lifecycle";
import { fightOf, isFighting, placeOf, whoseTurn } from "@/lib/rules/fight/play";
import type { Play } from "@/lib/rules/fight/play";
import type { Aiming } from "@/lib/rules/fight/ruleset";
import type { Character, Combatant } from "@/lib/rules/fight/state";
import { advance, nextTurn } from "@/lib/rules/fight/turns";
import { Field } from "./field";
import { playOn } from "./staging";
import type { Stage } from "./staging";

/** A fight that has gone on this long is cut off. */
export const LAST_ROUND = 100;

export type FightEnding = "won" | "lost" | "cut off";

export interface Fought {
  ending: FightEnding;
  rounds: number;
  /** As the fight left them. */
  characters: Character[];
  /** For each of them, whether they were ever off their feet. */
  dropped: boolean[];
}

/** One fight, by the engine that the table uses, on a copy of the stage. */
export function fightOut(stage: Stage, dice: DiceSource, emit: Play["emit"] = null): Fought {
  const { rules, aiming, unwanted } = stage;
  if (unwanted && Atomics.load(unwanted, 0)) refuse("The forecast was cancelled.", "stale");
  const play = playOn({ table: copyTable(stage.table), rules, bestiary: stage.bestiary }, dice, emit);
  const fight = fightOf(play);
  const { characters } = play.table;
  const dropped = characters.map(() => false);
  if (stage.unrolled) for (const creature of fight.creatures) rules.hooks.added?.(play, creature);
  if (!fight.started) startFight(play);
  advance(play);

  const field = new Field(play);
  let rounds = Math.max(1, fight.round);
  for (let who = whoseTurn(play); who && fight.round <= LAST_ROUND && field.isContested(); who = whoseTurn(play)) {
    rounds = Math.max(1, fight.round);
    if (isFighting(play, who) && !fight.turn!.lost) act(play, who, field, aiming);
    noteDrops(characters, dropped);
    // The last blow ends it, before anyone's ongoing damage or saves.
    if (field.isContested()) nextTurn(play, null, false);
    noteDrops(characters, dropped);
  }
  const ending = !field.holds("party") ? "lost" : field.holds("foes") ? "cut off" : "won";
  return { ending, rounds, characters, dropped };
}

function act(play: Play, who: Combatant, field: Field, aiming: Aiming): void {
  const { side } = placeOf(play, who);
  const gasping = field.gaspingBeside(who, side);
  if (gasping) return assist(play, who, gasping, false);
  const foes = field.against(side);
  if (foes.length > 0) play.rules.tactics.takeTurn(play, who, foes, aiming);
}

function noteDrops(characters: Character[], dropped: boolean[]): void {
  for (let index = 0; index < characters.length; index++) if (characters[index]!.status !== "up") dropped[index] = true;
}
