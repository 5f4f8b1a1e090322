import type { Combatant } from "../state";
import { isMob, isPresent, placeOf } from "../context";
import type { ReadContext } from "../context";
import { hasCondition } from "./effects";

const SUBDUING = ["asleep", "bound", "held", "paralysed"];

/** `mook` asks about one member of a mob. */
export function isSubdued(who: Combatant, mook: number | null = null): boolean {
  if (mook === null && isMob(who)) return who.mob.members.every((member) => isSubdued(who, member));
  return SUBDUING.some((condition) => hasCondition(who, condition, mook));
}

/** Alive and at its foes' mercy, so that it counts as beaten when the fight ends. */
export function isCaptive(scene: ReadContext, who: Combatant): boolean {
  return isPresent(scene, who) && (placeOf(scene, who).broken === "surrendered" || isSubdued(who));
}
