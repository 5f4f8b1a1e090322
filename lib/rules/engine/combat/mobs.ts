import { refuse } from "@/lib/refusal";
import { isMob, nameOf } from "../context";
import type { ReadContext } from "../context";
import type { Combatant, Mob } from "../state";

export function mobOf(scene: ReadContext, who: Combatant): Mob {
  return isMob(who) ? who : refuse(`${nameOf(scene, who)} is not a mob of mooks.`);
}

export function numbered(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Healing only refills the wounded mook. */
export function poolCap({ mob }: Mob): number {
  return mob.members.length * mob.each;
}

/**
 * Damage beyond one mook's hit points cascades to the next.
 * Sets the pool and makes the members match it, returning how many fell. Those struck fall first, then the highest
 * numbers, and each takes its own effects with it.
 */
export function setPool(who: Mob, pool: number, first: number[] = []): number {
  const { mob } = who;
  who.hp = Math.max(0, pool);
  const alive = Math.ceil(who.hp / mob.each);
  const fell = mob.members.length - alive;

  if (fell > 0) {
    let living = mob.members;
    for (const struck of first) if (living.length > alive) living = living.filter((mook) => mook !== struck);
    mob.members = living.slice(0, alive);
    who.effects = who.effects.filter(({ mook }) => mook === null || mob.members.includes(mook));
  }
  for (let mook = 1; mob.members.length < alive; mook++) {
    if (!mob.members.includes(mook)) mob.members = [...mob.members, mook].sort((a, b) => a - b);
  }
  return Math.max(0, fell);
}

export function describePool(who: Mob, before: number): string {
  const wounded = who.hp % who.mob.each;
  return `pool ${before} → ${who.hp}${wounded ? `, the next has ${wounded} hp left` : ""}`;
}
