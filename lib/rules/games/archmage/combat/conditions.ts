import { memoized } from "@/lib/memoized";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import type { Modifier } from "@/lib/rules/engine/events";
import { isHelplessInLastGasp } from "@/lib/rules/engine/combat/last-gasp";
import { isMob, sideOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { addModifier, sumOf } from "@/lib/rules/engine/rolls";
import type { Combatant, Fight } from "@/lib/rules/engine/state";
import type { Monster } from "../monsters/monster";
import { hasBonus, totalBonus } from "../powers/bonuses";
import { occasionOf, usesCatalogue } from "../powers/occasion";
import { defenceIn, isDire, isStaggered, monsterOf, profileOf } from "../profile";
import type { Profile } from "../profile";
import type { Attack, Defence } from "../attack-schema";
import { archmageState } from "../state";
import { escalation } from "./escalation";

const PENALTY = -4;

/** Worked out each time, since it stops the moment that hit points rise or the engagement ends. */
export function isInFearAura(scene: ReadContext, who: Combatant): boolean {
  const { fight } = scene.table;
  return fight !== null && hasFearsome(fight.blocks) && isEngagedInFear(scene, who) && !isFearless(scene, who);
}

function isFearless(scene: ReadContext, who: Combatant): boolean {
  return hasBonus(scene, "fearless", occasionOf(who));
}

const hasFearsome = memoized((blocks: Fight["blocks"]) =>
  Object.values(blocks).some((block) => (block as Monster).fear !== null),
);

function isEngagedInFear(scene: ReadContext, who: Combatant): boolean {
  const hp = isMob(who) ? who.mob.each : who.hp;
  return (
    who.maxHp !== null &&
    engagedWith(scene, who).some(
      (other) =>
        other.kind === "creature" &&
        hp <= (monsterOf(scene, other).fear ?? -Infinity) &&
        sideOf(scene, other) !== sideOf(scene, who),
    )
  );
}

export function isHelpless(scene: ReadContext, who: Combatant, mook: number | null = null): boolean {
  return who.status === "down" || hasCondition(who, "helpless", mook) || isHelplessInLastGasp(scene, who);
}

export function isGrabbedBy(victim: Combatant, grabber: Combatant): boolean {
  for (const { what } of victim.effects)
    if (what.kind === "condition" && what.name === "grabbed" && what.by === grabber.id) return true;
  return false;
}

export function isFurious(who: Combatant, profile: Profile): boolean {
  return isDire(profile, "fury") && isStaggered(who);
}

/** −1 for each recovery spent beyond the last. It is no condition, so it adds to theirs. */
export function exhaustion(who: Combatant, { recoveries = 0 }: Profile): number {
  return who.kind === "character" ? Math.min(0, recoveries - archmageState.recoveriesSpent.of(who)) : 0;
}

export function attackModifiers(
  scene: ReadContext,
  who: Combatant,
  profile: Profile,
  mook: number | null,
  attack: Attack,
): Modifier[] {
  const afraid = isInFearAura(scene, who) || (hasCondition(who, "fear", mook) && !isFearless(scene, who));
  const escalates =
    who.kind === "character"
      ? who.employerId === null || hasBonus(scene, "escalates", occasionOf(who))
      : (profile as Monster).escalates;
  const modifiers = [
    { label: "attack", amount: attack.bonus },
    { label: "escalation", amount: escalates && !afraid ? escalation(scene) : 0 },
  ];
  const hasEffects = who.effects.length > 0;
  // Condition penalties do not add up, so only the first is named.
  if (afraid) addModifier(modifiers, "fear", PENALTY);
  else if (hasEffects) addHindrance(modifiers, who, mook);
  addModifier(modifiers, "no recoveries", exhaustion(who, profile));
  if (isFurious(who, profile)) addModifier(modifiers, "fury", 2);
  return hasEffects ? modifiers.concat(modifiersTo(who, ["attacks"], mook)) : modifiers;
}

function addHindrance(modifiers: Modifier[], who: Combatant, mook: number | null): void {
  if (hasCondition(who, "weakened", mook)) addModifier(modifiers, "weakened", PENALTY);
  else if (hasCondition(who, "dazed", mook)) addModifier(modifiers, "dazed", PENALTY);
}

const PLATES = { ac: 2, pd: 1, md: 0 };

export function defenceOf(
  scene: ReadContext,
  who: Combatant,
  defence: Defence,
  mook: number | null = null,
  profile = profileOf(scene, who),
): number | null {
  const base = defenceIn(profile, defence);
  if (base === null) return null;
  const sound = who.effects.length === 0 && who.lastGasp === null && who.status === "up";
  return (
    base +
    (isDire(profile, "armor plates") ? PLATES[defence] : 0) +
    exhaustion(who, profile) +
    (usesCatalogue(scene) ? totalBonus(scene, defence, occasionOf(who)) : 0) +
    (sound ? 0 : defenceWithEffects(scene, who, defence, mook))
  );
}

function defenceWithEffects(scene: ReadContext, who: Combatant, defence: Defence, mook: number | null): number {
  const exposed =
    isHelpless(scene, who, mook) || hasCondition(who, "stunned", mook) || hasCondition(who, "weakened", mook);
  return (exposed ? PENALTY : 0) + sumOf(modifiersTo(who, [defence, "defences"], mook));
}

/** The lowest natural roll that crits. Vulnerability to the damage type is the same effect as the condition. */
export function critsFrom(
  scene: ReadContext,
  target: Combatant,
  mook: number | null,
  attack: Pick<Attack, "type" | "critRange">,
): number {
  const vulnerable =
    hasCondition(target, "vulnerable", mook) || (attack.type !== "" && isVulnerableTo(scene, target, attack.type));
  return Math.max(2, 20 - attack.critRange - (vulnerable ? 2 : 0));
}

function isVulnerableTo(scene: ReadContext, who: Combatant, type: string): boolean {
  return (
    profileOf(scene, who).vulnerabilities.includes(type) ||
    who.effects.some(({ what }) => what.kind === "tag" && what.text.toLowerCase() === `vulnerable to ${type}`)
  );
}

export function resists(
  { resistances }: Pick<Profile, "resistances">,
  type: string,
  attack: Pick<Attack, "range" | "spell">,
  natural: number | null,
): boolean {
  if (natural === null || resistances.length === 0) return false;
  const kinds = ["all", type, attack.range, type === "" && !attack.spell ? "weapons" : "all"];
  for (const resistance of resistances) if (kinds.includes(resistance.type) && natural < resistance.from) return true;
  return false;
}
