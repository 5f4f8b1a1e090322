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
  const mine = findPlace(play, who);
  if (!mine || who === other || mine.engaged.includes(other.id)) return;
  const theirs = findPlace(play, other);
  if (!theirs || who.status !== "up" || other.status !== "up") return;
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
  for (const other of others) {
    part(play, who, other);
    part(play, other, who);
  }
}

function part(play: Play, one: Combatant, from: Combatant): void {
  const place = placeOf(play, one);
  const index = place.engaged.indexOf(from.id);
  if (index >= 0) place.engaged = place.engaged.toSpliced(index, 1);
  if (one.effects.length > 0) releaseHolds(play, one, from);
}

function releaseHolds(play: Play, held: Combatant, by: Combatant): void {
  endEffects(
    play,
    held,
    held.effects.filter(({ what }) => what.kind === "condition" && what.by === by.id),
  );
}

/** Leaves with no check and no parting blow: from the others named, or else from everyone. */
export function popFree(play: Play, who: Combatant, others: Combatant[] = []): void {
  play.emit?.(seen(play, "pops-free", who, { other: others.length === 1 ? others[0] : undefined }));
  breakEngagements(play, who, others.length > 0 ? others : undefined);
}
