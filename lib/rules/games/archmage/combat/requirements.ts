import { capitalised, listed } from "@/lib/words";
import { effectsOn, hasCondition } from "@/lib/rules/engine/combat/effects";
import { enemiesEngagedWith, isEngaged } from "@/lib/rules/engine/combat/engagement";
import { isMob } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Combatant } from "@/lib/rules/engine/state";
import { armorOf } from "../characters/modifiers";
import { SIZES } from "../monsters/monster";
import { isOfKin, isStaggered, monsterOf, sheetOf } from "../profile";
import { facesIn } from "../requirement-schema";
import type { Requirement } from "../requirement-schema";
import { escalation } from "./escalation";

/** What a requirement is judged on. `blow` is the damage that the target has just taken. */
export interface Circumstances {
  source: Combatant;
  target: Combatant | null;
  mook: number | null;
  natural: number | null;
  blow: number;
  /** How many the attack is aimed at, where that is known. */
  targets?: number | undefined;
}

/** Null where only a paper sheet, or a die that nobody named, could tell. */
export type Verdict = boolean | null;

/** With no target, whatever it asks of one is taken to hold. */
export function judge(scene: ReadContext, requirement: Requirement | undefined, facts: Circumstances): Verdict {
  if (!requirement) return true;
  const { source, target, natural } = facts;
  const { targetHp, engagement, above } = requirement;
  const verdicts = [
    isAnyOf(scene, source, requirement.self, { ...facts, mook: null, blow: 0 }),
    requirement.escalation === "" || facesIn(requirement.escalation)!.includes(escalation(scene)),
  ];
  if (target) {
    const hp = isMob(target) ? target.mob.each : target.maxHp === null ? null : target.hp;
    verdicts.push(
      isAnyOf(scene, target, requirement.target, facts),
      targetHp === null || (hp === null ? null : hp <= targetHp),
      !engagement || isEngaged(scene, source, target) === (engagement === "engaged"),
    );
    const sheet = target.kind === "character" && sheetOf(target).class ? sheetOf(target) : null;
    if (above) verdicts.push(sheet && natural !== null ? natural > sheet.abilities[above] : null);
  }
  return verdicts.includes(false) ? false : verdicts.includes(null) ? null : true;
}

/** Away from any roll. What cannot be told is taken to hold. */
export function holds(
  scene: ReadContext,
  requirement: Requirement | undefined,
  source: Combatant,
  target: Combatant | null,
): boolean {
  return judge(scene, requirement, { source, target, mook: null, natural: null, blow: 0 }) !== false;
}

export function asksOfTarget({ target, targetHp, engagement, above }: Requirement): boolean {
  return target.length > 0 || targetHp !== null || Boolean(engagement) || Boolean(above);
}

function isAnyOf(scene: ReadContext, who: Combatant, states: string[], facts: Circumstances): Verdict {
  const verdicts = states.map((state) => isIn(scene, who, state, facts));
  return states.length === 0 || verdicts.includes(true) || (verdicts.includes(null) ? null : false);
}

function isIn(
  scene: ReadContext,
  who: Combatant,
  state: string,
  { source, mook, blow, targets }: Circumstances,
): Verdict {
  if (state.includes("staggered") && who.maxHp === null) return null;
  const wasStaggered = isStaggered(who) && (who.hp + blow) * 2 <= who.maxHp!;
  switch (state) {
    case "staggered":
    case "unstaggered":
      return isStaggered(who) === (state === "staggered");
    case "staggered already":
      return wasStaggered;
    case "staggered by this":
      return isStaggered(who) && !wasStaggered;
    case "damaged":
      return who.maxHp === null ? null : who.hp < who.maxHp;
    case "down":
      return who.status !== "up";
    case "engaged":
    case "unengaged":
      return enemiesEngagedWith(scene, who).length > 0 === (state === "engaged");
    case "grabbing":
    case "not grabbing":
      return enemiesEngagedWith(scene, who).some((enemy) => isGrabbedBy(enemy, who)) === (state === "grabbing");
    case "aimed at one target":
    case "aimed at several":
      return targets === undefined ? null : (targets === 1) === (state === "aimed at one target");
    case "smaller":
      return sizeOf(scene, who) < sizeOf(scene, source);
    case "in heavy armor":
    case "in light or no armor": {
      const armor = who.kind === "character" && armorOf(sheetOf(who));
      return armor ? (armor === "heavy") === (state === "in heavy armor") : null;
    }
    case "vulnerable":
      return hasCondition(who, state, mook) || vulnerabilityTags(who).some((kin) => isOfKin(scene, source, kin));
    default:
      return state.startsWith("ongoing")
        ? effectsOn(who, mook).some(({ what }) => what.kind === "ongoing" && `ongoing ${what.type}`.startsWith(state))
        : hasCondition(who, state, mook);
  }
}

function sizeOf(scene: ReadContext, who: Combatant): number {
  return who.kind === "creature" ? SIZES.indexOf(monsterOf(scene, who).size) : 0;
}

export function isGrabbedBy(victim: Combatant, grabber: Combatant): boolean {
  for (const { what } of victim.effects)
    if (what.kind === "condition" && what.name === "grabbed" && what.by === grabber.id) return true;
  return false;
}

export function hasTag({ effects }: Combatant, label: string): boolean {
  return (
    effects.length > 0 &&
    effects.some(({ what }) => what.kind === "tag" && what.text.toLowerCase() === label.toLowerCase())
  );
}

/** The damage types and the kinds of attacker in its tags such as "Vulnerable to fire". */
export function vulnerabilityTags({ effects }: Combatant): string[] {
  return effects.flatMap(
    ({ what }) => (what.kind === "tag" && /^vulnerable to (.+)/.exec(what.text.toLowerCase())?.[1]) || [],
  );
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
    requirement.engagement && `they are ${requirement.engagement === "engaged" ? "" : "not "}engaged`,
    requirement.above && `the natural roll is above the target's ${capitalised(requirement.above)}`,
    requirement.escalation !== "" && `the escalation die is ${requirement.escalation}`,
  ];
  return listed((parts ?? []).flatMap((part) => part || []));
}
