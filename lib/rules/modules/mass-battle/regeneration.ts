import { plural } from "@/lib/words";
import { seen } from "@/lib/rules/engine/events";
import { changeStatus } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext } from "@/lib/rules/engine/context";
import { addToCounter, setCounter } from "@/lib/rules/engine/state";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import type { Losses } from "./losses";
import { FOUGHT, roundOf, unitOf, WOUNDS } from "./unit-state";

/** With a round's number after it: the figures that rise as that round ends. */
const RISING = "rising in ";
const BURNT = "burnt wound";
export const GUARDS = "guards";
const ROUNDS = 2;
const HELD_BY_ONE = 2;

export function fallenOf({ counters }: Combatant): number {
  return Object.entries(counters).reduce((sum, [name, count]) => sum + (name.startsWith(RISING) ? count : 0), 0);
}

export function noteFallen(play: CommandContext, who: Creature, figures: number, { burnt, wounds }: Losses): void {
  if (!unitOf(play, who).regenerates) return;
  if (!burnt) addToCounter(who.counters, RISING + (roundOf(play) + ROUNDS), figures);
  if (wounds > 0 || !who.counters[WOUNDS])
    setCounter(who.counters, BURNT, Number(burnt === true && (who.counters[WOUNDS] ?? 0) > 0));
}

/** As a round ends. Being guarded starts a fallen figure's count again. */
export function regenerate(play: CommandContext, who: Creature): void {
  const { counters } = who;
  const round = roundOf(play);
  const burnt = counters[BURNT] ?? 0;
  if ((counters[WOUNDS] ?? 0) > burnt && round - (counters[FOUGHT] ?? 0) >= ROUNDS) {
    setCounter(counters, WOUNDS, burnt);
    play.emit?.(seen(play, "wound-lifts", who));
  }
  let guarded = (counters[GUARDS] ?? 0) * HELD_BY_ONE;
  for (const due of [round, round + 1]) {
    const held = Math.min(guarded, counters[RISING + due] ?? 0);
    guarded -= held;
    addToCounter(counters, RISING + due, -held);
    addToCounter(counters, RISING + (round + ROUNDS), held);
  }
  const rising = counters[RISING + round] ?? 0;
  if (rising === 0) return;
  setCounter(counters, RISING + round, 0);
  who.hp += rising;
  addToCounter(counters, WOUNDS, rising);
  setCounter(counters, FOUGHT, round);
  play.emit?.(seen(play, "figures-rise", who, { facts: { figures: plural(rising, "figure") } }));
  changeStatus(play, who, "up");
}
