import { listed, plural } from "@/lib/words";
import { heal } from "@/lib/rules/engine/combat/hit-points";
import type { Blow } from "@/lib/rules/engine/combat/hit-points";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { secret } from "@/lib/rules/engine/events";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { monsterOf } from "../profile";
import { archmageState } from "../state";

const { regenerations, isSeared } = archmageState;

function usesLeft(scene: ReadContext, who: Creature): number {
  const { amount, uses } = monsterOf(scene, who).regeneration ?? {};
  return amount ? (uses ?? Infinity) - regenerations.of(who) : 0;
}

/** At the start of its turn. A use that heals it wholly is not counted. */
export function regenerate(play: CommandContext, who: Creature): void {
  const wasSeared = isSeared.of(who);
  isSeared.set(who, false);
  if (wasSeared || usesLeft(play, who) < 1 || who.hp >= who.maxHp!) return;
  play.emit?.(secret(play, "trait", who, { facts: { power: "Regeneration" } }));
  heal(play, who, monsterOf(play, who).regeneration!.amount!);
  if (who.hp < who.maxHp!) regenerations.add(who);
}

/** Damage of a kind that stops it costs one use, and the next turn's healing. */
export function stopRegeneration(play: CommandContext, who: Combatant, { type = "" }: Blow): void {
  if (who.kind !== "creature" || !monsterOf(play, who).regeneration?.stoppedBy.some((each) => type.includes(each)))
    return;
  if (usesLeft(play, who) < 1) return;
  regenerations.add(who);
  isSeared.set(who, true);
  play.emit?.(secret(play, "regeneration-stopped", who));
}

export function describeRegeneration(scene: ReadContext, who: Creature): string {
  const { amount, uses, stoppedBy } = monsterOf(scene, who).regeneration!;
  const left = uses ? ` (${plural(Math.max(0, usesLeft(scene, who)), "use")} left)` : "";
  const stopped =
    stoppedBy.length > 0 ? ` Taking ${listed(stoppedBy, "or")} damage costs a use and that turn's healing.` : "";
  return `Heals ${amount} at the start of its turn${left}.${stopped}`;
}
