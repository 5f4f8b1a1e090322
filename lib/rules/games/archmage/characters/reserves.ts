import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { sheetBonus } from "../catalogue/known";
import { profileOf, sheetOf } from "../profile";
import { archmageState } from "../state";

// How many recoveries and failed death saves a character can still afford.

export function recoveriesLeft(scene: ReadContext, who: Character): number {
  return Math.max(0, (profileOf(scene, who).recoveries ?? 0) - archmageState.recoveriesSpent.of(who));
}

export const FATAL_DEATH_SAVES = 4;

export function fatalDeathSaves(who: Combatant): number {
  return FATAL_DEATH_SAVES + (who.kind === "character" ? sheetBonus(sheetOf(who), "deathFailures") : 0);
}
