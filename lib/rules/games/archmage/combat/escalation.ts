import { refuse } from "@/lib/refusal";
import { fightOf, type CommandContext, type ReadContext } from "../../../engine/context";
import { seen } from "../../../engine/events";
import { archmageState } from "../state";

const MAX_ESCALATION = 6;

export function escalation({ table }: ReadContext): number {
  return archmageState.escalation.of(table.fight);
}

/** Adds 1 in each round after the first, up to 6, unless the die is held. */
export function raiseEscalation(play: CommandContext): void {
  const fight = fightOf(play);
  if (!archmageState.escalationHeld.of(fight))
    archmageState.escalation.set(fight, Math.min(MAX_ESCALATION, escalation(play) + 1));
}

/** A number, a change such as +1, or `hold` and `free`. */
export function setEscalation(play: CommandContext, word: string): void {
  const fight = fightOf(play);
  if (word === "hold" || word === "free") {
    archmageState.escalationHeld.set(fight, word === "hold");
    return play.emit?.(seen(play, `escalation-${word}`, null));
  }
  const value = /^[+-]?\d$/.test(word) ? Number(word) + (/^\d/.test(word) ? 0 : escalation(play)) : NaN;
  if (!(value >= 0 && value <= MAX_ESCALATION))
    refuse("The escalation die runs from 0 to 6. Give a number, +1, -1, hold or free.");
  archmageState.escalation.set(fight, value);
  play.emit?.(seen(play, "escalation", null, { facts: { value } }));
}
