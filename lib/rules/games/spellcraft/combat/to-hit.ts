import type { Aim, AttackOrder, Swing as AnySwing } from "@/lib/rules/engine/combat/attacks";
import { LONG_WEAPONS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { addModifiersTo, hasCondition } from "@/lib/rules/engine/combat/effects";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import type { Modifier } from "@/lib/rules/engine/events";
import { fightOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { addModifier, addSecretModifier, sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant, Creature } from "@/lib/rules/engine/state";
import { spellcraftState } from "../state";
import { armorClassOf, defencesOf, reflexesOf } from "./defence";
import { matrixRow, missileOf } from "./attack-matrix";
import { isOfClass, isOfRace, kindsOf, levelOf, specialNames, specialOf, strengthOf } from "../numbers";
import type { Blow } from "./attack-routines";
import type { Weapon } from "../schemas";
import { addHindrances, cannotSee, lightFor } from "./light-and-terrain";

/** Monsters have no Strength score, and throw as an ordinary person does. */
const ORDINARY_REACH = 11;
const MOST_COVER_FROM_MELEE = 4;
const ATTACKS = ["attacks"];

export type Swing = AnySwing<Blow>;

type Options = AttackOrder["options"];

/** False against a paper sheet that does not give its armor, unless the armor does not count. */
export function hasTargetNumber(
  scene: ReadContext,
  attacker: Combatant | undefined,
  target: Combatant,
  options: Options,
): boolean {
  return armorClassOf(scene, target) !== null || fixedColumn(scene, attacker, options) !== null;
}

/** The column for an attack that ignores what the target wears. */
function fixedColumn(scene: ReadContext, attacker: Combatant | undefined, options: Options): number | null {
  if ("unhorse" in options) return 8;
  return "exposed" in options || (attacker && specialOf(scene, attacker, "incorporeal")) ? 1 : null;
}

/** The number to reach, and what the target adds to the roll. Null when its armor is not known. */
export function targetNumber(
  scene: ReadContext,
  attacker: Combatant | undefined,
  { target, mook }: Pick<Aim, "target" | "mook">,
  wielded: Weapon,
  options: Options,
): TargetNumber | null {
  const braced = ("charge" in options || hasCondition(target, "mounted")) && LONG_WEAPONS.includes(wielded);
  const weapon = braced ? "lance" : wielded;
  const row = matrixRow(weapon, options.range, attacker?.kind === "character" ? strengthOf(attacker) : ORDINARY_REACH);
  const column = fixedColumn(scene, attacker, options);
  let hardest: TargetNumber | null = null;
  for (const { ac: worn, modifiers } of defencesOf(scene, target, mook, attacker)) {
    const ac = column ?? worn;
    if (ac === null) continue;
    if ("exposed" in options && !isOfClass(scene, target, "warrior"))
      addModifier(modifiers, "reflexes", reflexesOf(scene, target));
    const number = { needs: row[ac - 1] ?? null, against: `${weapon} on AC ${ac}:`, modifiers };
    if (hardest === null || hardness(number) > hardness(hardest)) hardest = number;
  }
  return hardest;
}

type TargetNumber = Pick<Check, "needs" | "against" | "modifiers">;

function hardness({ needs, modifiers }: TargetNumber): number {
  return (needs ?? 99) - sumOf(modifiers);
}

export function attackCheck(
  scene: ReadContext,
  { attacker, modifier, options }: AttackOrder,
  aim: Aim,
  { blow, by }: Swing,
): Check {
  const { target } = aim;
  const number = targetNumber(scene, attacker, aim, blow.weapon, options);
  const modifiers = [...blow.toHit];
  addModifier(modifiers, "pips", blow.pips);
  addEnmity(modifiers, scene, attacker, target, blow);
  if (blow.magic > 0 && isOfRace(scene, attacker, "elf"))
    addSecretModifier(modifiers, "elf with a magic weapon", elvenEdge(scene, target));
  addModifiersTo(modifiers, attacker, ATTACKS, by);
  addHindrances(modifiers, scene, attacker, by, true);
  addModifier(modifiers, "blessed", Number(hasCondition(attacker, "blessed", by)));
  if (hasCondition(attacker, "prone", by)) addModifier(modifiers, "prone", blow.weapon.endsWith("crossbow") ? 3 : -4);

  const riding = hasCondition(attacker, "mounted", by);
  const ridden = hasCondition(target, "mounted");
  if (riding && !ridden) addModifier(modifiers, "mounted", 1);
  if (ridden && !riding && !missileOf(blow.weapon) && !LONG_WEAPONS.includes(blow.weapon))
    addModifier(modifiers, "against a rider", -1);

  const light = lightFor(scene, attacker);
  if (light === "shadowy" || light === "dim") addModifier(modifiers, `${light} light`, light === "dim" ? -4 : -2);
  if (cannotSee(scene, target, attacker, aim.mook) && !cannotSee(scene, attacker, target, by))
    addModifier(modifiers, "unseen", 2);
  if ("behind" in options) addModifier(modifiers, "from behind", 4);
  else if (isVitalStrike(scene, attacker, target, options)) addModifier(modifiers, "unnoticed", 3);
  addModifier(modifiers, "situation", modifier);
  if (number) for (const theirs of number.modifiers) modifiers.push(theirs);
  return {
    label: `${blow.name}, to hit`,
    dice: "2d6",
    modifiers,
    needs: number?.needs ?? null,
    against: number?.against,
    secretNumber: target.kind === "creature",
  };
}

export function isVitalStrike(scene: ReadContext, attacker: Combatant, target: Combatant, options: Options): boolean {
  return (
    ("behind" in options || "unnoticed" in options) &&
    isOfClass(scene, attacker, "thief") &&
    !cannotSee(scene, attacker, target)
  );
}

/** What counts both to hit and to damage against this target. */
export function addEnmity(
  modifiers: Modifier[],
  scene: ReadContext,
  attacker: Combatant,
  target: Combatant,
  blow: Blow,
): void {
  if (specialNames(scene, attacker, "combat expertise", kindsOf(scene, target)) && !missileOf(blow.weapon))
    addModifier(modifiers, "old enemy", 1);
  if (attacker.kind === "creature" && specialOf(scene, attacker, "pack mentality") && hasHurtPackmate(scene, attacker))
    addModifier(modifiers, "for the pack", 2);
  if (spellcraftState.sawPoisonOf.of(attacker, target.id)) addModifier(modifiers, "against a poisoner", 4);
  if (isBaneOf(scene, blow, target)) addModifier(modifiers, "bane", Math.max(0, 3 - blow.magic));
}

function hasHurtPackmate(scene: ReadContext, who: Creature): boolean {
  return fightOf(scene).creatures.some(
    (other) => other !== who && other.group === who.group && other.hp < (other.maxHp ?? 0),
  );
}

/** Its bonus against this target, for monsters that only magic weapons harm. */
export function magicAgainst(scene: ReadContext, blow: Pick<Blow, "magic" | "item">, target: Combatant): number {
  return isBaneOf(scene, blow, target) ? Math.max(3, blow.magic) : blow.magic;
}

export function isBaneOf(scene: ReadContext, { item }: Pick<Blow, "item">, target: Combatant): boolean {
  return (
    item?.item === "bane weapon" && kindsOf(scene, target).some((kind) => item.detail.toLowerCase().startsWith(kind))
  );
}

export interface MissChance {
  why: string;
  /** A hit is lost on a d6 of this or less. */
  upTo: number;
  /** Who may be struck instead. */
  bystanders?: Combatant[];
}

/** Each is rolled in turn after a hit. */
export function missChances(
  scene: ReadContext,
  attacker: Combatant | undefined,
  target: Combatant,
  weapon: Weapon,
  options: Options,
  by: number | null,
): MissChance[] {
  const chances: MissChance[] = [];
  if ("cover" in options) chances.push({ why: "cover", upTo: ratingIn(options, "cover") });
  else if (missileOf(weapon)) {
    const bystanders = engagedWith(scene, target).filter((other) => other !== attacker);
    chances.push({
      why: "the press of the melee",
      upTo: Math.min(bystanders.length, MOST_COVER_FROM_MELEE),
      bystanders,
    });
  }
  if ("concealed" in options) chances.push({ why: "concealment", upTo: ratingIn(options, "concealed") });
  // A foe found only by ear is harder to hit until the first blow lands.
  if (attacker && cannotSee(scene, attacker, target, by))
    chances.push({ why: "not seeing the target", upTo: spellcraftState.foundUnseenFoe.of(attacker) ? 3 : 4 });
  if (specialOf(scene, target, "incorporeal")) chances.push({ why: "its having no body", upTo: 3 });
  return chances.filter(({ upTo }) => upTo > 0);
}

function ratingIn(options: Options, key: string): number {
  return /^[0-6]$/.test(options[key]!) ? Number(options[key]) : refuse(`Give ${key} from 1 to 6, as in ${key}=3.`);
}

function elvenEdge(scene: ReadContext, target: Combatant): number {
  const kinds = kindsOf(scene, target);
  const veteran =
    levelOf(scene, target) >= 4 && (isOfClass(scene, target, "warrior") || isOfClass(scene, target, "wizard"));
  return kinds.includes("goblin") ? 3 : kinds.includes("orc") ? 2 : Number(kinds.includes("undead") || veteran);
}
