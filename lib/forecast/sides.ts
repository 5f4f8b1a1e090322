import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Side } from "@/lib/rules/engine/state";
import { type Entrant, lineupOf } from "@/lib/rules/engine/turns/lineup";

/** Someone on this side is fighting, or is yet to arrive. */
export function holdsField(scene: ReadContext, side: Side): boolean {
  const { asAdded } = lineupOf(scene);
  for (let index = 0; index < asAdded.length; index++) {
    const { who, place } = asAdded[index]!;
    if (place.side === side && who.status === "up" && place.broken === null) return true;
  }
  return false;
}

export function isContested(scene: ReadContext): boolean {
  return holdsField(scene, "party") && holdsField(scene, "foes");
}

/** Someone on this side has fled or given up. */
export function hasBroken(scene: ReadContext, side: Side): boolean {
  return lineupOf(scene).asAdded.some(
    ({ who, place }) => place.side === side && who.status === "up" && place.broken !== null,
  );
}

/** Those whom this side can attack. */
export function enemiesOf(scene: ReadContext, side: Side): Combatant[] {
  const { asAdded } = lineupOf(scene);
  const enemies: Combatant[] = [];
  for (let index = 0; index < asAdded.length; index++) {
    const { who, place } = asAdded[index]!;
    if (place.side !== side && who.status === "up" && place.broken === null && place.arrives === null)
      enemies.push(who);
  }
  return enemies;
}

export function allyInLastGasp(scene: ReadContext, helper: Entrant): Combatant | undefined {
  const { asAdded } = lineupOf(scene);
  for (let index = 0; index < asAdded.length; index++) {
    const { who, place } = asAdded[index]!;
    if (who.lastGasp !== null && who.status === "up" && who !== helper.who && place.side === helper.place.side)
      return who;
  }
  return undefined;
}
