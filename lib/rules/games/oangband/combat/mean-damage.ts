import type { Character } from "@/lib/rules/engine/state";
import { diceOf } from "./weapons";
import type { Arm, Attempt } from "./weapons";
import { criticalChance, meanCriticalDice } from "./arithmetic";
import { meanUnarmedDamage } from "./bare-hands";

export function meanDamage(
  who: Character,
  arm: Arm,
  { criticals, criticalSkill, specialist, sides, flat }: Attempt,
): number {
  const dice = diceOf(who, arm, criticalChance(criticals, criticalSkill, specialist) * meanCriticalDice(criticals));
  return arm.dice
    ? dice * (sides < 1000 ? sides / 1000 : (sides + 1000) / 2000) +
        flat +
        (arm.launcher?.power === "velocity" ? 15 / 20 : 0)
    : meanUnarmedDamage(who, arm.deadliness);
}
