import { meanOf } from "@/lib/dice/mean";
import { diceOf } from "../catalogue/formulas";
import type { KnownTrigger } from "../catalogue/known";
import type { Formula, Step } from "../catalogue/vocabulary";

// What a catalogue power is worth to a forecast, told from its data alone. The unit is a point of damage.

/** An ordinary blow of a character of this level. */
export function blowAt(level: number): number {
  return 4 + 5 * level + (level > 4 ? 4 * (level - 4) : 0);
}

/** In blows. What is not listed counts for nothing. */
const STEP_WORTH: Partial<Record<Step["kind"], number>> = {
  summon: 2,
  companion: 1,
  attack: 0.7,
  call: 0.7,
  stance: 0.4,
  condition: 0.4,
  modifier: 0.25,
  escalation: 0.4,
  gain: 0.2,
  regain: 0.3,
  destroy: 1,
  endStance: -0.5,
  dismiss: -2,
  spendRecovery: -0.5,
};
const CONDITION_WORTH: Record<string, number> = {
  stunned: 1.2,
  helpless: 1.5,
  confused: 1,
  weakened: 0.6,
  stuck: 0.1,
  vulnerable: 0.15,
};
const HEALING: Step["kind"][] = ["recover", "heal", "rally"];

/** An amount that depends on the moment is taken for half a blow. */
function amountOf({ known: { numbers } }: KnownTrigger, amount: Formula, level: number): number {
  const isFixed =
    typeof amount === "number" ||
    (amount.match(/\$?[a-zA-Z]{2,}/g) ?? []).every((word) => word in numbers || /^(?:max|min|byTier)$/.test(word));
  return isFixed ? meanOf(diceOf(amount, numbers)) : blowAt(level) / 2;
}

export function worthOfSteps(trigger: KnownTrigger, steps: Step[] = [], level: number): number {
  return steps.reduce((sum, step) => {
    const isHarm = step.kind === "damage" || step.kind === "ongoing" || step.kind === "condition";
    const sign = isHarm && (step.to === "self" || step.to === "owner") ? -1 : 1;
    return sum + sign * worthOfStep(trigger, step, level) * (step.if ? 0.5 : 1);
  }, 0);
}

/** What an attack's own steps add to it, and what its roll can set off, which is taken to happen half the time. */
export function worthBesideHit(trigger: KnownTrigger, level: number): number {
  const setOff = trigger.known.triggers
    .filter(({ usage = "at-will", if: tests }) => usage === "at-will" && tests?.includes("this attack"))
    .flatMap((each) => each.do ?? []);
  const own = [...(trigger.attack!.then ?? []), ...(trigger.do ?? [])];
  return worthOfSteps(trigger, own, level) + worthOfSteps(trigger, setOff, level) / 2;
}

function worthOfStep(trigger: KnownTrigger, step: Step, level: number): number {
  switch (step.kind) {
    case "damage":
    case "temp":
      return amountOf(trigger, step.amount, level);
    case "ongoing":
      return 2 * amountOf(trigger, step.amount, level);
    case "condition":
      return blowAt(level) * (CONDITION_WORTH[step.name] ?? STEP_WORTH.condition!);
    case "table":
      return step.rows.reduce((sum, row) => sum + worthOfSteps(trigger, row.do, level), 0) / step.rows.length;
    default:
      return blowAt(level) * (STEP_WORTH[step.kind] ?? 0);
  }
}

export function heals({ do: steps = [] }: KnownTrigger): boolean {
  return steps.some(({ kind }) => HEALING.includes(kind));
}
