import { hasCondition, modifiersTo } from "../fight/effects";
import { engagedWith } from "../fight/engagement";
import type { Modifier } from "../fight/events";
import { isHelplessInLastGasp } from "../fight/last-gasp";
import { isMob, sideOf } from "../fight/play";
import type { Scene } from "../fight/play";
import { nonZero, sumOf } from "../fight/rolls";
import type { Combatant } from "../fight/state";
import { escalation, isStaggered, monsterOf, profileOf } from "./profile";
import type { Attack, Defence } from "./vocabulary";

const PENALTY = -4;

/** Worked out each time, since it stops the moment that hit points rise or the engagement ends. */
export function isInFearAura(scene: Scene, who: Combatant): boolean {
  if (who.maxHp === null) return false;
  const hp = isMob(who) ? who.mob.each : who.hp;
  return engagedWith(scene, who).some(
    (other) => sideOf(scene, other) !== sideOf(scene, who) && hp <= (profileOf(scene, other).fear ?? -Infinity),
  );
}

export function isHelpless(scene: Scene, who: Combatant, mook: number | null = null): boolean {
  return who.status === "down" || hasCondition(who, "helpless", mook) || isHelplessInLastGasp(scene, who);
}

export function isGrabbedBy(victim: Combatant, grabber: Combatant): boolean {
  return victim.effects.some(
    ({ what }) => what.kind === "condition" && what.name === "grabbed" && what.by === grabber.id,
  );
}

export function isFurious(scene: Scene, who: Combatant): boolean {
  return profileOf(scene, who).dire.includes("fury") && isStaggered(who);
}

/** −1 for each recovery spent beyond the last. It is no condition, so it adds to theirs. */
export function exhaustion(scene: Scene, who: Combatant): number {
  return Math.min(0, (profileOf(scene, who).recoveries ?? 0) - (who.counters.recoveries ?? 0));
}

export function attackModifiers(
  scene: Scene,
  who: Combatant,
  mook: number | null,
  attack: Attack,
  target?: Combatant,
): Modifier[] {
  const afraid = hasCondition(who, "fear", mook) || isInFearAura(scene, who);
  // Condition penalties do not add up, so only the first is named.
  const hindrance = afraid ? "fear" : ["weakened", "dazed"].find((name) => hasCondition(who, name, mook));
  const escalates = who.kind === "character" ? who.employerId === null : monsterOf(scene, who).escalates;
  return nonZero([
    { label: "attack", amount: attack.bonus },
    { label: "escalation", amount: escalates && !afraid ? escalation(scene) : 0 },
    { label: hindrance ?? "", amount: hindrance ? PENALTY : 0 },
    { label: "no recoveries", amount: exhaustion(scene, who) },
    { label: "fury", amount: isFurious(scene, who) ? 2 : 0 },
    { label: "grab", amount: target && isGrabbedBy(target, who) ? 4 : 0 },
    ...modifiersTo(who, ["attacks"], mook),
  ]);
}

export function defenceOf(scene: Scene, who: Combatant, defence: Defence, mook: number | null = null): number | null {
  const profile = profileOf(scene, who);
  const base = profile[defence];
  if (base === null) return null;
  const exposed =
    isHelpless(scene, who, mook) || hasCondition(who, "stunned", mook) || hasCondition(who, "weakened", mook);
  const plates = profile.dire.includes("armor plates") ? { ac: 2, pd: 1, md: 0 }[defence] : 0;
  return (
    base +
    plates +
    (exposed ? PENALTY : 0) +
    exhaustion(scene, who) +
    sumOf(modifiersTo(who, [defence, "defences"], mook))
  );
}

/** The lowest natural roll that crits. Vulnerability to the damage type is the same effect as the condition. */
export function critsFrom(
  scene: Scene,
  target: Combatant,
  mook: number | null,
  attack: Pick<Attack, "type" | "critRange">,
): number {
  const vulnerable =
    hasCondition(target, "vulnerable", mook) ||
    profileOf(scene, target).vulnerabilities.includes(attack.type) ||
    target.effects.some(
      ({ what }) => what.kind === "tag" && what.text.toLowerCase() === `vulnerable to ${attack.type}`,
    );
  return Math.max(2, 20 - attack.critRange - (vulnerable ? 2 : 0));
}

export function resists(
  scene: Scene,
  target: Combatant,
  type: string,
  attack: Pick<Attack, "range" | "spell">,
  natural: number | null,
): boolean {
  if (natural === null) return false;
  const kinds = ["all", type, attack.range, type === "" && !attack.spell ? "weapons" : "all"];
  return profileOf(scene, target).resistances.some(
    (resistance) => kinds.includes(resistance.type) && natural < resistance.from,
  );
}
