import { endEffects } from "./effects";
import { fightOf, inOrder } from "./play";
import type { Play } from "./play";
import type { Combatant, Ending, Id } from "./state";

type Timer = Extract<Ending, { kind: "turns" }>;

/** `anchor`'s turn starts or, without one, the round does. */
export function countStart(play: Play, anchor: Id | null): void {
  if (isAnythingTimed(play)) expire(play, anchor, tickDown);
}

export function countEnd(play: Play, anchor: Id): void {
  if (isAnythingTimed(play)) expire(play, anchor, ({ left }) => left === 0);
}

function tickDown(timer: Timer): boolean {
  timer.left = Math.max(0, timer.left - 1);
  return timer.left === 0 && timer.edge === "start";
}

/** When a combatant leaves the order, what it timed ends where its turn would have been. */
export function handOverTimers(play: Play, leaving: Combatant): void {
  const { order, turn } = fightOf(play);
  const heir = order[order.indexOf(leaving.id) + 1] ?? null;
  expire(play, leaving.id, (timer) => {
    if (timer.left === 0) return true;
    // On its own turn, the heir's count comes at once, a round too soon.
    Object.assign(timer, { who: heir, edge: "start", left: timer.left + Number(turn?.who === leaving.id) });
    return false;
  });
}

function expire(play: Play, anchor: Id | null, isOver: (timer: Timer) => boolean): void {
  for (const who of inOrder(play)) {
    if (who.effects.length === 0) continue;
    endEffects(
      play,
      who,
      who.effects.filter(({ ends }) => ends.kind === "turns" && ends.who === anchor && isOver(ends)),
    );
  }
}

function isAnythingTimed(play: Play): boolean {
  return hasTimers(play.table.characters) || hasTimers(fightOf(play).creatures);
}

function hasTimers(all: Combatant[]): boolean {
  for (let index = 0; index < all.length; index++) {
    const { effects } = all[index]!;
    if (effects.length > 0 && effects.some(({ ends }) => ends.kind === "turns")) return true;
  }
  return false;
}
