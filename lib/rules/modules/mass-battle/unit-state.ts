import { PHASES } from "@/content/mass-battle/tables";
import { keysOf } from "@/lib/json";
import { refuse } from "@/lib/refusal";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import { blockOf, fightOf, nameOf, placeOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { unitState } from "./state";
import { headsOf } from "./unit";
import type { Unit } from "./unit";

export const PHASE_NAMES = keysOf(PHASES);

export function unitOf(scene: ReadContext, who: Creature): Unit {
  return blockOf(scene, who) as Unit;
}

export function asUnit(scene: ReadContext, who: Combatant): Creature {
  return who.kind === "creature" ? who : refuse(`${nameOf(scene, who)} is a character, and that is for units.`);
}

/** Those on the field that have figures standing. */
export function unitsIn(scene: ReadContext): Creature[] {
  return fightOf(scene).creatures.filter((who) => who.status === "up" && placeOf(scene, who).arrives === null);
}

export function inContact(scene: ReadContext, who: Creature): Creature[] {
  return engagedWith(scene, who) as Creature[];
}

export function roundOf(scene: ReadContext): number {
  return Math.max(1, fightOf(scene).round);
}

/** Null before the start. */
export function phaseNow(scene: ReadContext): keyof typeof PHASES | null {
  const fight = fightOf(scene);
  return fight.started ? PHASE_NAMES[unitState.phase.of(fight)]! : null;
}

export function isRouting(scene: ReadContext, who: Creature): boolean {
  return placeOf(scene, who).broken === "fled";
}

export function isClosed(scene: ReadContext, who: Creature): boolean {
  const { troops, individual } = unitOf(scene, who);
  return (
    !individual &&
    troops !== "mob" &&
    troops !== "skirmisher" &&
    !unitState.openFormation.of(who) &&
    !isRouting(scene, who)
  );
}

export function isInCommand(scene: ReadContext, who: Creature): boolean {
  const { troops, individual } = unitOf(scene, who);
  return individual || (troops !== "mob" && !unitState.outOfCommand.of(who) && !isRouting(scene, who));
}

export function canHarm(scene: ReadContext, who: Creature, foe: Creature): boolean {
  const [{ arms }, { needs }] = [unitOf(scene, who), unitOf(scene, foe)];
  return needs === "" || arms === "magic" || arms === needs;
}

/** The god, if one is on the field, in whose sight everyone else stands stunned. */
export function awedBy(scene: ReadContext, who: Creature): Creature | undefined {
  const isDivine = (each: Creature): boolean => unitOf(scene, each).fear === "divine";
  return isDivine(who) ? undefined : unitsIn(scene).find((each) => isDivine(each) && !each.hidden);
}

/** A wounded figure has lost about half its creatures. The paralysed are alive. */
export function survivorsOf(scene: ReadContext, who: Creature): number {
  const unit = unitOf(scene, who);
  const figures =
    Math.max(0, who.hp) + unitState.paralysed.of(who) - (unit.individual ? 0 : unitState.wounds.of(who) / 2);
  return Math.round((headsOf(unit) * figures) / unit.hp);
}
