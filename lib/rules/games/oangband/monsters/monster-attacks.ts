import type { ReadContext } from "../../../engine/context";
import type { Creature } from "../../../engine/state";
import { hasFlag, monsterOf } from "../numbers";
import { rangedOf, type Ranged } from "./monster-ranged";

export const BLOWS_NAME = "Blows";

/** Its blows come first, as one attack. */
export function monsterAttacks(scene: ReadContext, who: Creature): (Ranged | { name: string; shape: "blows" })[] {
  const strikes = monsterOf(scene, who).blows.length > 0 && !hasFlag(scene, who, "never_blow");
  return [...(strikes ? [{ name: BLOWS_NAME, shape: "blows" as const }] : []), ...rangedOf(scene, who)];
}
