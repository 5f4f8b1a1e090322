import { listed } from "@/lib/words";
import { effectsOn, hasCondition } from "@/lib/rules/engine/combat/effects";
import { isMob } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { isStaggered } from "../profile";
import { facesIn } from "../attack-schema";
import type { Proviso } from "../attack-schema";
import { escalation } from "./escalation";

export function holds(
  scene: ReadContext,
  proviso: Proviso | undefined,
  self: Combatant,
  target: Combatant | null,
  mook: number | null = null,
): boolean {
  if (!proviso) return true;
  const hp = target && (isMob(target) ? target.mob.each : target.maxHp === null ? null : target.hp);
  return (
    isAnyOf(self, proviso.self, null) &&
    (!target || isAnyOf(target, proviso.target, mook)) &&
    (!target || proviso.targetHp === null || (hp !== null && hp <= proviso.targetHp)) &&
    (proviso.escalation === "" || facesIn(proviso.escalation)!.includes(escalation(scene)))
  );
}

function isAnyOf(who: Combatant, states: string[], mook: number | null): boolean {
  const is = (state: string): boolean => {
    if (state.endsWith("staggered")) return isStaggered(who) === (state === "staggered");
    if (!state.startsWith("ongoing")) return hasCondition(who, state, mook);
    return effectsOn(who, mook).some(({ what }) => what.kind === "ongoing" && `ongoing ${what.type}`.startsWith(state));
  };
  return states.length === 0 || states.some(is);
}

export function describeProviso(proviso: Proviso | undefined): string {
  const states = (all: string[]): string =>
    listed(
      all.map((state) => state.replace(/^ongoing.*/, "taking $& damage")),
      "or",
    );
  const parts = proviso && [
    proviso.self.length > 0 && `it is ${states(proviso.self)}`,
    proviso.target.length > 0 && `the target is ${states(proviso.target)}`,
    proviso.targetHp !== null && `the target has ${proviso.targetHp} hp or fewer`,
    proviso.escalation !== "" && `the escalation die is ${proviso.escalation}`,
  ];
  return listed((parts ?? []).filter((part) => part !== false));
}
