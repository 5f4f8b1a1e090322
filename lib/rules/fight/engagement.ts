import { refuse } from "@/lib/refusal";
import { endEffects } from "./effects";
import { seen } from "./events";
import { combatant, findPlace, nameOf, placeOf } from "./play";
import type { Play, Scene } from "./play";
import type { Combatant } from "./state";

export function engagedWith(scene: Scene, who: Combatant): Combatant[] {
  return (findPlace(scene, who)?.engaged ?? []).map((id) => combatant(scene, id));
}

export function isEngaged(scene: Scene, who: Combatant, other: Combatant): boolean {
  return findPlace(scene, who)?.engaged.includes(other.id) ?? false;
}

/** Quietly, for engagements that follow from a melee attack. */
export function closeWith(play: Play, who: Combatant, other: Combatant): void {
  const [mine, theirs] = [findPlace(play, who), findPlace(play, other)];
  if (!mine || !theirs || mine === theirs || mine.engaged.includes(other.id)) return;
  if (who.status !== "up" || other.status !== "up") return;
  mine.engaged.push(other.id);
  theirs.engaged.push(who.id);
}

export function engage(play: Play, who: Combatant, other: Combatant): void {
  if (placeOf(play, who) === placeOf(play, other)) refuse(`${nameOf(play, who)} needs someone else to engage.`);
  const fallen = [who, other].find(({ status }) => status !== "up");
  if (fallen) refuse(`${nameOf(play, fallen)} is ${fallen.status}, and cannot be engaged.`);
  closeWith(play, who, other);
  play.emit?.(seen(play, "engages", who, { other }));
}

/** Parts `who` from the others, and ends any hold that one has on another. */
export function breakEngagements(play: Play, who: Combatant, others = engagedWith(play, who)): void {
  const part = (one: Combatant, from: Combatant): void => {
    const place = placeOf(play, one);
    place.engaged = place.engaged.filter((id) => id !== from.id);
    endEffects(
      play,
      one,
      one.effects.filter(({ what }) => what.kind === "condition" && what.by === from.id),
    );
  };
  for (const other of others) {
    part(who, other);
    part(other, who);
  }
}

/** Leaves with no check and no parting blow: from the others named, or else from everyone. */
export function popFree(play: Play, who: Combatant, others: Combatant[] = []): void {
  play.emit?.(seen(play, "pops-free", who, { other: others.length === 1 ? others[0] : undefined }));
  breakEngagements(play, who, others.length > 0 ? others : undefined);
}
