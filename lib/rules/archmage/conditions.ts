import { hasCondition, modifiersTo } from "../fight/effects";
import type { Modifier } from "../fight/events";
import { isHelplessInLastGasp } from "../fight/last-gasp";
import { combatant, findPlace, isMob, sideOf } from "../fight/play";
import type { Scene } from "../fight/play";
import { addModifier, sumOf } from "../fight/rolls";
import type { Combatant } from "../fight/state";
import { defenceIn, escalation, isDire, isStaggered, monsterOf, profileOf } from "./profile";
import type { Attack, Defence } from "./vocabulary";

const PENALTY = -4;

/** Worked out each time, since it stops the moment that hit points rise or the engagement ends. */
export function isInFearAura(scene: Scene, who: Combatant): boolean {
  const place = who.maxHp === null ? undefined : findPlace(scene, who);
  if (!place) return false;
  const hp = isMob(who) ? who.mob.each : who.hp;
  for (const id of place.engaged) {
    const other = combatant(scene, id);
    if (
      other.kind === "creature" &&
      hp <= (monsterOf(scene, other).fear ?? -Infinity) &&
      sideOf(scene, other) !== place.side
    )
      return true;
  }
  return false;
}

export function isHelpless(scene: Scene, who: Combatant, mook: number | null = null): boolean {
  return who.status === "down" || hasCondition(who, "helpless", mook) || isHelplessInLastGasp(scene, who);
}

export function isGrabbedBy(victim: Combatant, grabber: Combatant): boolean {
  for (const { what } of victim.effects)
    if (what.kind === "condition" && what.name === "grabbed" && what.by === grabber.id) return true;
  return false;
}

export function isFurious(scene: Scene, who: Combatant): boolean {
  return isDire(scene, who, "fury") && isStaggered(who);
}

/** −1 for each recovery spent beyond the last. It is no condition, so it adds to theirs. */
export function exhaustion(scene: Scene, who: Combatant): number {
  const spent = who.kind === "character" ? (who.counters.recoveries ?? 0) : 0;
  return spent && Math.min(0, (profileOf(scene, who).recoveries ?? 0) - spent);
}

export function attackModifiers(
  scene: Scene,
  who: Combatant,
  mook: number | null,
  attack: Attack,
  target?: Combatant,
): Modifier[] {
  const afflicted = who.effects.length > 0;
  const afraid = (afflicted && hasCondition(who, "fear", mook)) || isInFearAura(scene, who);
  // Condition penalties do not add up, so only the first is named.
  const hindrance = afraid ? "fear" : afflicted && hindranceOf(who, mook);
  const escalates = who.kind === "character" ? who.employerId === null : monsterOf(scene, who).escalates;
  const modifiers = [
    { label: "attack", amount: attack.bonus },
    { label: "escalation", amount: escalates && !afraid ? escalation(scene) : 0 },
  ];
  if (hindrance) addModifier(modifiers, hindrance, PENALTY);
  addModifier(modifiers, "no recoveries", exhaustion(scene, who));
  if (isFurious(scene, who)) addModifier(modifiers, "fury", 2);
  if (target && isGrabbedBy(target, who)) addModifier(modifiers, "grab", 4);
  return afflicted ? modifiers.concat(modifiersTo(who, ["attacks"], mook)) : modifiers;
}

function hindranceOf(who: Combatant, mook: number | null): string | undefined {
  return ["weakened", "dazed"].find((name) => hasCondition(who, name, mook));
}

export function defenceOf(scene: Scene, who: Combatant, defence: Defence, mook: number | null = null): number | null {
  const base = defenceIn(profileOf(scene, who), defence);
  if (base === null) return null;
  const exposed =
    (who.effects.length > 0 || who.lastGasp !== null || who.status !== "up") &&
    (isHelpless(scene, who, mook) || hasCondition(who, "stunned", mook) || hasCondition(who, "weakened", mook));
  const plates = isDire(scene, who, "armor plates") ? { ac: 2, pd: 1, md: 0 }[defence] : 0;
  return (
    base +
    plates +
    (exposed ? PENALTY : 0) +
    exhaustion(scene, who) +
    (who.effects.length > 0 ? sumOf(modifiersTo(who, [defence, "defences"], mook)) : 0)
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
    hasCondition(target, "vulnerable", mook) || (attack.type !== "" && isVulnerableTo(scene, target, attack.type));
  return Math.max(2, 20 - attack.critRange - (vulnerable ? 2 : 0));
}

function isVulnerableTo(scene: Scene, who: Combatant, type: string): boolean {
  return (
    profileOf(scene, who).vulnerabilities.includes(type) ||
    who.effects.some(({ what }) => what.kind === "tag" && what.text.toLowerCase() === `vulnerable to ${type}`)
  );
}

export function resists(
  scene: Scene,
  target: Combatant,
  type: string,
  attack: Pick<Attack, "range" | "spell">,
  natural: number | null,
): boolean {
  const { resistances } = profileOf(scene, target);
  if (natural === null || resistances.length === 0) return false;
  const kinds = ["all", type, attack.range, type === "" && !attack.spell ? "weapons" : "all"];
  for (const resistance of resistances) if (kinds.includes(resistance.type) && natural < resistance.from) return true;
  return false;
}
