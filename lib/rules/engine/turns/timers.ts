import { endEffects } from "../combat/effects";
import { lineupOf } from "./lineup";
import { fightOf } from "../context";
import type { CommandContext } from "../context";
import type { Combatant, Effect, Ending, Id } from "../state";

type Timer = Extract<Ending, { kind: "turns" }>;

/** `anchor`'s turn starts or, without one, the round does. */
export function countStart(play: CommandContext, anchor: Id | null): void {
  if (play.untimed !== true) expire(play, anchor, tickDown);
}

export function countEnd(play: CommandContext, anchor: Id): void {
  if (play.untimed !== true) expire(play, anchor, hasRunOut);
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
  play.untimed = true;
  for (const { who } of lineupOf(play).inTurn) {
    let ending: Effect[] | undefined;
    for (const effect of who.effects) {
      if (effect.ends.kind !== "turns") continue;
      play.untimed = false;
      if (effect.ends.who === anchor && isOver(effect.ends)) (ending ??= []).push(effect);
    }
    if (ending) endEffects(play, who, ending);
  }
}
