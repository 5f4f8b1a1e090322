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
import { defenceIn, isDire, isOfKin, isStaggered, monsterOf, profileOf } from "../profile";
import type { Profile } from "../profile";
import type { Attack } from "../attack-schema";
import type { Defence } from "../effect-schema";
import { archmageState } from "../state";
import { escalation } from "./escalation";
import { DAMAGE_TYPES, FEAR_THRESHOLDS } from "../../../../../content/archmage/tables";
import { hasTag, vulnerabilityTags } from "./requirements";
import { traitModifiers } from "./trait-bonuses";
import type { AttackKind } from "./trait-bonuses";

const PENALTY = -4;

/** Worked out each time, since it stops the moment that hit points rise or the engagement ends. */
export function isInFearAura(scene: ReadContext, who: Combatant): boolean {
  const { fight } = scene.table;
  return (
    fight !== null &&
    (who.effects.length > 0 || hasFearsome(fight.blocks)) &&
    isEngagedInFear(scene, who) &&
    !isFearless(scene, who)
  );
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
        hp <= fearThreshold(monsterOf(scene, other), who) &&
        sideOf(scene, other) !== sideOf(scene, who),
    )
  );
}

/** Labels that the rules act on. */
export const TAGS = {
  escalator: "Escalator",
  noEscalation: "No escalation die",
  fearAura: (monster: string): string => `Fear aura of ${monster.slice(0, 60)}`,
};

/** An attack can give a monster an aura against one enemy, with the usual threshold for its level. */
function fearThreshold({ fear, name, level }: Monster, enemy: Combatant): number {
  return fear ?? (hasTag(enemy, TAGS.fearAura(name)) ? (FEAR_THRESHOLDS[level] ?? FEAR_THRESHOLDS.at(-1)!) : -Infinity);
}

export function isHelpless(scene: ReadContext, who: Combatant, mook: number | null = null): boolean {
  return who.status === "down" || hasCondition(who, "helpless", mook) || isHelplessInLastGasp(scene, who);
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
  target: Combatant | null = null,
): Modifier[] {
  const afraid = isInFearAura(scene, who) || (hasCondition(who, "fear", mook) && !isFearless(scene, who));
  const escalates =
    who.kind === "character"
      ? who.employerId === null || hasBonus(scene, "escalates", occasionOf(who))
      : (profile as Monster).escalates || hasTag(who, TAGS.escalator);
  const modifiers = [
    { label: "attack", amount: attack.bonus },
    { label: "escalation", amount: escalates && !afraid && !hasTag(who, TAGS.noEscalation) ? escalation(scene) : 0 },
  ];
  const hasEffects = who.effects.length > 0;
  // Condition penalties do not add up, so only the first is named.
  if (afraid) addModifier(modifiers, "fear", PENALTY);
  else if (hasEffects) addHindrance(modifiers, who, mook);
  addModifier(modifiers, "no recoveries", exhaustion(who, profile));
  if (isFurious(who, profile)) addModifier(modifiers, "fury", 2);
  modifiers.push(...traitModifiers(scene, who, "attacks", target, attack));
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
  attacker: Combatant | null = null,
  attack: AttackKind | null = null,
): number | null {
  const base = defenceIn(profile, defence);
  if (base === null) return null;
  const sound = who.effects.length === 0 && who.lastGasp === null && who.status === "up";
  return (
    base +
    (isDire(profile, "armor plates") ? PLATES[defence] : 0) +
    exhaustion(who, profile) +
    (usesCatalogue(scene) ? totalBonus(scene, defence, occasionOf(who)) : 0) +
    sumOf(traitModifiers(scene, who, defence, attacker, attack)) +
    (sound ? 0 : defenceWithEffects(scene, who, defence, mook))
  );
}

function defenceWithEffects(scene: ReadContext, who: Combatant, defence: Defence, mook: number | null): number {
  const exposed =
    isHelpless(scene, who, mook) || hasCondition(who, "stunned", mook) || hasCondition(who, "weakened", mook);
  return (exposed ? PENALTY : 0) + sumOf(modifiersTo(who, [defence, "defences"], mook));
}

/** The lowest natural roll that crits. Vulnerability to the damage type, or to the attacker, is the same effect as the condition. */
export function critsFrom(
  scene: ReadContext,
  attacker: Combatant | undefined,
  target: Combatant,
  mook: number | null,
  attack: AttackKind & Pick<Attack, "type" | "critRange">,
): number {
  const vulnerable = hasCondition(target, "vulnerable", mook) || isVulnerableTo(scene, target, attacker, attack.type);
  const wider = attacker
    ? sumOf(traitModifiers(scene, attacker, "crit", target, attack)) + sumOf(modifiersTo(attacker, CRIT))
    : 0;
  return Math.max(2, 20 - attack.critRange - wider - (vulnerable ? 2 : 0));
}

const CRIT = ["crit"];

function isVulnerableTo(scene: ReadContext, who: Combatant, attacker: Combatant | undefined, type: string): boolean {
  if (type === "" && who.effects.length === 0) return false;
  const tags = vulnerabilityTags(who);
  const weaknesses = [...profileOf(scene, who).vulnerabilities, ...tags];
  return (
    type.split(" or ").some((each) => weaknesses.includes(each)) ||
    tags.some((kin) => attacker && !DAMAGE_TYPES.some((each) => each === kin) && isOfKin(scene, attacker, kin))
  );
}

/** An attack with a choice of types is resisted only if all of them are. */
export function resists(
  { resistances }: Pick<Profile, "resistances">,
  type: string,
  attack: Pick<Attack, "range" | "spell">,
  natural: number | null,
): boolean {
  if (natural === null || resistances.length === 0) return false;
  return type.split(" or ").every((each) => {
    const kinds = ["all", each, attack.range, attack.spell ? "spells" : each === "" ? "weapons" : "all"];
    return resistances.some(
      ({ type: resisted, from, except = [] }) =>
        kinds.includes(resisted) && natural < from && !except.some((kind) => kinds.includes(kind)),
    );
  });
}
