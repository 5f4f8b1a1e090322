import { BURROWING_SAVES } from "@/content/archmage/tables";
import { refuse } from "@/lib/refusal";
import { breakEngagements } from "../fight/engagement";
import { advise, seen } from "../fight/events";
import { nameOf } from "../fight/play";
import type { Play } from "../fight/play";
import { makeCheck } from "../fight/rolls";
import { d20Save } from "../fight/saves";
import { addToCounter, setCounter } from "../fight/state";
import type { Combatant } from "../fight/state";
import { monsterOf } from "./profile";

export const DEEP = 2;

export function isUnderground(who: Combatant): boolean {
  return who.counters.depth !== undefined;
}

export function burrow(play: Play, who: Combatant, ground: string): void {
  if (!Object.hasOwn(BURROWING_SAVES, ground)) refuse("Say what the ground is: soft (6+), packed (11+) or rock (16+).");
  if (isUnderground(who)) refuse(`${nameOf(play, who)} is underground already.`);
  if (who.kind === "character" || !monsterOf(play, who).burrows) advise(play, who, "not a burrower");
  const { passed, roll } = makeCheck(
    play,
    who,
    d20Save(who, BURROWING_SAVES[ground as keyof typeof BURROWING_SAVES], "burrowing"),
  );
  play.emit?.(seen(play, passed ? "burrowed" : "not-burrowed", who, { rolls: [roll] }));
  if (!passed) return;
  setCounter(who.counters, "depth", DEEP);
  breakEngagements(play, who);
}

/** One step each time: a move action to come close, then a quick action to break out. The attack is the third. */
export function surface(play: Play, who: Combatant): void {
  if (!isUnderground(who)) refuse(`${nameOf(play, who)} is not underground.`);
  const depth = addToCounter(who.counters, "depth", -1);
  play.emit?.(seen(play, depth > 0 ? "nears-surface" : "surfaces", who));
}
