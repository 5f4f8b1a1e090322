import { memoized } from "@/lib/memoized";
import type { Character } from "@/lib/rules/engine/state";
import { numberOf } from "../catalogue/formulas";
import type { KnownTrigger, Powers } from "../catalogue/known";
import { powersOf } from "../catalogue/known";
import type { Formula } from "../catalogue/vocabulary";
import { sheetOf } from "../profile";
import { archmageState } from "../state";

// Which of a character's powers have uses or points, and what is spent of them.

const { usesSpent, spareUsesSpent } = archmageState;

/** The trigger whose uses it spends. */
export function poolOf(owner: Character, trigger: KnownTrigger): KnownTrigger {
  return (trigger.pool && limitedPowers(owner).find(({ name }) => name === trigger.pool)) || trigger;
}

export function limitedPowers(owner: Character): KnownTrigger[] {
  return limitedIn(powersOf(sheetOf(owner)));
}

const limitedIn = memoized(({ byKey }: Powers) =>
  [...byKey.values()].filter(({ usage = "at-will" }) => usage !== "at-will"),
);

export function keyOf({ name }: KnownTrigger): string {
  return name.toLowerCase();
}

export function countOf({ known }: KnownTrigger, formula: Formula): number {
  return Math.max(0, numberOf(formula, known.numbers));
}

/** Ki, command points and the like. */
export function countersOf(owner: Character): KnownTrigger[] {
  return limitedPowers(owner).filter(({ counter }) => counter);
}

export function isSpent(owner: Character, trigger: KnownTrigger): boolean {
  const key = keyOf(poolOf(owner, trigger));
  return usesSpent.of(owner, key) > 0 || spareUsesSpent.of(owner, key) > 0;
}

export function pointsLeft(owner: Character, name: string): number {
  const counter = countersOf(owner).find((each) => each.name === name);
  return counter ? Math.max(0, countOf(counter, counter.uses ?? 1) - usesSpent.of(owner, keyOf(counter))) : 0;
}
