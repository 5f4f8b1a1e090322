import { endEffects } from "../combat/effects";
import { lineupOf } from "./lineup";
import { fightOf } from "../context";
import type { CommandContext } from "../context";
import type { Combatant, Ending, Id } from "../state";

type Timer = Extract<Ending, { kind: "turns" }>;

/** `anchor`'s turn starts or, without one, the round does. */
export function countStart(play: CommandContext, anchor: Id | null): void {
  expire(play, anchor, tickDown);
}

export function countEnd(play: CommandContext, anchor: Id): void {
  expire(play, anchor, hasRunOut);
}

function hasRunOut({ left }: Timer): boolean {
  return left === 0;
}

function tickDown(timer: Timer): boolean {
  timer.left = Math.max(0, timer.left - 1);
  return timer.left === 0 && timer.edge === "start";
}

/** When a combatant leaves the order, what it timed ends where its turn would have been. */
export function handOverTimers(play: CommandContext, leaving: Combatant): void {
  const { order, turn } = fightOf(play);
  const heir = order[order.indexOf(leaving.id) + 1] ?? null;
  expire(play, leaving.id, (timer) => {
    if (timer.left === 0) return true;
    // On its own turn, the heir's count comes at once, a round too soon.
    Object.assign(timer, { who: heir, edge: "start", left: timer.left + Number(turn?.who === leaving.id) });
    return false;
  });
}

function expire(play: CommandContext, anchor: Id | null, isOver: (timer: Timer) => boolean): void {
  const { inTurn } = lineupOf(play);
  for (let index = 0; index < inTurn.length; index++) {
    const { who } = inTurn[index]!;
    if (who.effects.length === 0) continue;
    const over = who.effects.filter(({ ends }) => ends.kind === "turns" && ends.who === anchor && isOver(ends));
    endEffects(play, who, over);
  }
}
