import { mapped } from "@/lib/mapped";
import { refuse } from "@/lib/refusal";
import { endEffects } from "./effects";
import { seen } from "../events";
import { entrantOf } from "../turns/lineup";
import { combatant, findPlace, nameOf, placeOf, sideOf } from "../context";
import type { CommandContext, ReadContext } from "../context";
import type { Combatant, Id, Place } from "../state";

export function engagedWith(scene: ReadContext, who: Combatant): Combatant[] {
  return mapped(findPlace(scene, who)?.engaged ?? [], (id) => combatant(scene, id));
}

export function isEngaged(scene: ReadContext, who: Combatant, other: Combatant): boolean {
  return findPlace(scene, who)?.engaged.includes(other.id) ?? false;
}

/** Quietly, for engagements that follow from a melee attack. */
export function closeWith(play: CommandContext, who: Combatant, other: Combatant, mine = findPlace(play, who)): void {
  if (mine === undefined || who === other || rankIn(mine.engaged, other.id) >= 0) return;
  const theirs = findPlace(play, other);
  if (!theirs || who.status !== "up" || other.status !== "up") return;
  mine.engaged.push(other.id);
  theirs.engaged.push(who.id);
  play.rules.hooks.engaged?.(play, who, other);
}

export function engage(play: CommandContext, who: Combatant, other: Combatant): void {
  if (placeOf(play, who) === placeOf(play, other)) refuse(`${nameOf(play, who)} needs someone else to engage.`);
  const fallen = [who, other].find(({ status }) => status !== "up");
  if (fallen) refuse(`${nameOf(play, fallen)} is ${fallen.status}, and cannot be engaged.`);
  play.emit?.(seen(play, "engages", who, { other }));
  closeWith(play, who, other);
}

/** Parts `who` from the others, and ends any hold that one has on another. */
export function breakEngagements(play: CommandContext, who: Combatant, others = engagedWith(play, who)): void {
  if (others.length === 0) return;
  const place = placeOf(play, who);
  for (let index = 0; index < others.length; index++) {
    const other = others[index]!;
    part(play, who, place, other);
    part(play, other, entrantOf(play, other).place, who);
  }
}

function part(play: CommandContext, one: Combatant, { engaged }: Place, from: Combatant): void {
  let index = rankIn(engaged, from.id);
  if (index >= 0) {
    while (++index < engaged.length) engaged[index - 1] = engaged[index]!;
    engaged.pop();
  }
  if (one.effects.length > 0) releaseHolds(play, one, from);
}

/** `indexOf`, which for a list of two or three costs more to call than to do. */
export function rankIn(ids: Id[], id: Id): number {
  let index = ids.length - 1;
  while (index >= 0 && ids[index] !== id) index--;
  return index;
}

function releaseHolds(play: CommandContext, held: Combatant, by: Combatant): void {
  endEffects(
    play,
    held,
    held.effects.filter(({ what }) => what.kind === "condition" && what.by === by.id),
  );
}

/** Leaves with no check and no parting blow: from the others named, or else from everyone. */
export function popFree(play: CommandContext, who: Combatant, others: Combatant[] = []): void {
  play.emit?.(seen(play, "pops-free", who, { other: others.length === 1 ? others[0] : undefined }));
  breakEngagements(play, who, others.length > 0 ? others : undefined);
}

export function enemiesEngagedWith(scene: ReadContext, who: Combatant): Combatant[] {
  return engagedWith(scene, who).filter((other) => sideOf(scene, other) !== sideOf(scene, who));
}
