import type { Action } from "@/lib/rules/engine/cards";
import type { ReadContext } from "@/lib/rules/engine/context";
import { nameOf } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import type { KnownTrigger } from "../catalogue/known";

// What the buttons of a power say, on its card and in its prompts.

export function targetLabel(scene: ReadContext, who: Combatant): string {
  return nameOf(scene, who) + (who.kind === "character" && who.maxHp !== null ? ` ${who.hp}/${who.maxHp}` : "");
}

/** Whether a person might give their own dice for it, and which ones. */
export function diceFor({ name, check, do: steps = [] }: KnownTrigger): Pick<Action, "rolls" | "ownDice"> {
  if (check) return { rolls: true, ownDice: { title: name } };
  const written = JSON.stringify(steps);
  const hint = /"(?:recover|rally)"/.test(written)
    ? "The recovery dice of whoever heals, then any others"
    : written.includes('"chain"')
      ? "Only the d20. The damage is rolled already"
      : written.includes('"attack"')
        ? ONE_ATTACK
        : /"(?:save|table|call|disengage)"|[\d)]d\d/.test(written) && "Each face, in order";
  return hint ? { rolls: true, ownDice: { title: name, hint, outcomes: null } } : { rolls: false };
}

const ONE_ATTACK = "The d20, then the damage dice";

export function attackDiceHint(alwaysHits: boolean, targets: string, isSpread: boolean): string {
  if (alwaysHits) return "The damage dice";
  if (!isSpread) return ONE_ATTACK;
  return `${/d\d/.test(targets) ? `The ${targets}, one` : "One"} d20, the damage dice, then the other d20s`;
}
