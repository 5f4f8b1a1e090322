import { hurt } from "@/lib/rules/engine/combat/hit-points";
import type { Blow } from "@/lib/rules/engine/combat/hit-points";
import { whoseTurn } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { hasFlag } from "../numbers";

const strikers = new WeakMap<Combatant, Combatant | null>();

/** Damage whose source is known, so that a kill is credited to it. Null is the dungeon itself. */
export function hurtBy(
  play: CommandContext,
  source: Combatant | null,
  target: Combatant,
  amount: number,
  blow: Blow,
): void {
  strikers.set(target, source);
  // Only a character can kill a unique. The game leaves it at 0 hit points, which here would be death.
  const isSpared = source?.kind === "creature" && hasFlag(play, target, "unique");
  hurt(play, target, isSpared ? Math.min(amount, target.hp - 1) : amount, blow);
  strikers.delete(target);
}

/** Damage that the referee types is credited to whoever's turn it is. */
export function killerOf(scene: ReadContext, slain: Combatant): Combatant | null | undefined {
  return strikers.has(slain) ? strikers.get(slain) : whoseTurn(scene);
}
