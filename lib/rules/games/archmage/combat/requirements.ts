import { listed } from "@/lib/words";
import { effectsOn, hasCondition } from "@/lib/rules/engine/combat/effects";
import { isMob } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { isStaggered } from "../profile";
import { facesIn } from "../attack-schema";
import type { Requirement } from "../attack-schema";
import { escalation } from "./escalation";

export function holds(
  scene: ReadContext,
  requirement: Requirement | undefined,
  self: Combatant,
  target: Combatant | null,
  mook: number | null = null,
): boolean {
  if (!requirement) return true;
  const hp = target && (isMob(target) ? target.mob.each : target.maxHp === null ? null : target.hp);
  return (
    isAnyOf(self, requirement.self, null) &&
    (!target || isAnyOf(target, requirement.target, mook)) &&
    (!target || requirement.targetHp === null || (hp !== null && hp <= requirement.targetHp)) &&
    (requirement.escalation === "" || facesIn(requirement.escalation)!.includes(escalation(scene)))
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

export function describeRequirement(requirement: Requirement | undefined): string {
  const states = (all: string[]): string =>
    listed(
      all.map((state) => state.replace(/^ongoing.*/, "taking $& damage")),
      "or",
    );
  const parts = requirement && [
    requirement.self.length > 0 && `it is ${states(requirement.self)}`,
    requirement.target.length > 0 && `the target is ${states(requirement.target)}`,
    requirement.targetHp !== null && `the target has ${requirement.targetHp} hp or fewer`,
    requirement.escalation !== "" && `the escalation die is ${requirement.escalation}`,
  ];
  return listed((parts ?? []).filter((part) => part !== false));
}
