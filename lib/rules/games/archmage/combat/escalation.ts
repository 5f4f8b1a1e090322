import { refuse } from "@/lib/refusal";
import { change, converted, either, integer, oneOf } from "@/lib/rules/engine/verbs/arguments";
import { fightOf, type CommandContext, type ReadContext } from "../../../engine/context";
import { seen } from "../../../engine/events";
import { archmageState } from "../state";

export const MAX_ESCALATION = 6;

export function escalation({ table }: ReadContext): number {
  return archmageState.escalation.of(table.fight);
}

/** Adds 1 in each round after the first, up to 6, unless the die is held. */
export function raiseEscalation(play: CommandContext): void {
  const fight = fightOf(play);
  if (!archmageState.escalationHeld.of(fight))
    archmageState.escalation.set(fight, Math.min(MAX_ESCALATION, escalation(play) + 1));
}

export const ESCALATION_SETTING = either(
  either(
    converted(change("a change", MAX_ESCALATION), (by) => ({ by })),
    integer("a number", 0, MAX_ESCALATION),
  ),
  oneOf(["hold", "free"]),
);

export function setEscalation(play: CommandContext, setting: number | { by: number } | "hold" | "free"): void {
  const fight = fightOf(play);
  if (typeof setting === "string") {
    archmageState.escalationHeld.set(fight, setting === "hold");
    return play.emit?.(seen(play, `escalation-${setting}`, null));
  }
  const value = typeof setting === "number" ? setting : escalation(play) + setting.by;
  if (value < 0 || value > MAX_ESCALATION) refuse("The escalation die runs from 0 to 6.");
  archmageState.escalation.set(fight, value);
  play.emit?.(seen(play, "escalation", null, { facts: { value } }));
}
