import { BURROWING_SAVES } from "@/content/archmage/tables";
import { refuse } from "@/lib/refusal";
import { breakEngagements } from "@/lib/rules/engine/combat/engagement";
import { advise, seen } from "@/lib/rules/engine/events";
import { nameOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { makeCheck } from "@/lib/rules/engine/rolls";
import { d20Save } from "@/lib/rules/engine/combat/saves";
import type { Combatant } from "@/lib/rules/engine/state";
import { monsterOf } from "../profile";
import { archmageState } from "../state";

export const DEEP = 2;

export function isUnderground(who: Combatant): boolean {
  return archmageState.burrowDepth.of(who) !== 0;
}

export function burrow(play: CommandContext, who: Combatant, ground: keyof typeof BURROWING_SAVES): void {
  if (isUnderground(who)) refuse(`${nameOf(play, who)} is underground already.`);
  if (who.kind === "character" || !monsterOf(play, who).burrows) advise(play, who, "not a burrower");
  const { passed, roll } = makeCheck(play, who, d20Save(play, who, BURROWING_SAVES[ground], "burrowing"));
  play.emit?.(seen(play, passed ? "burrowed" : "not-burrowed", who, { rolls: [roll] }));
  if (!passed) return;
  archmageState.burrowDepth.set(who, DEEP);
  breakEngagements(play, who);
}

/** One step each time: a move action to come close, then a quick action to break out. The attack is the third. */
export function surface(play: CommandContext, who: Combatant): void {
  if (!isUnderground(who)) refuse(`${nameOf(play, who)} is not underground.`);
  const depth = archmageState.burrowDepth.add(who, -1);
  play.emit?.(seen(play, depth > 0 ? "nears-surface" : "surfaces", who));
}
