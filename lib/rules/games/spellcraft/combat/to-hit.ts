import { LONG_WEAPONS } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import type { Aim, AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import { engagedWith } from "@/lib/rules/engine/combat/engagement";
import type { Modifier } from "@/lib/rules/engine/events";
import type { ReadContext } from "@/lib/rules/engine/context";
import { nonZero, sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Combatant } from "@/lib/rules/engine/state";
import { spellcraftState } from "../state";
import { defencesOf, reflexesOf } from "./defence";
import { kitOf } from "../characters/equipment";
import { matrixRow, missileOf } from "./attack-matrix";
import { isOfClass, isOfRace, kindsOf, levelOf, sheetOf, specialNames, specialOf } from "../numbers";
import type { Blow } from "./attack-routines";
import type { Weapon } from "../schemas";
import { cannotSee, hindrances, lightFor } from "./light-and-terrain";

/** Monsters have no Strength score, and throw as an ordinary person does. */
const ORDINARY_REACH = 11;
const MOST_COVER_FROM_MELEE = 4;

export interface Swing {
  blow: Blow;
  by: number | null;
}

type Options = AttackOrder["options"];

/** The number to reach, and what the target adds to the roll. Null when its armor is not known. */
export function targetNumber(
  scene: ReadContext,
  attacker: Combatant | undefined,
  { target, mook }: Pick<Aim, "target" | "mook">,
  wielded: Weapon,
  options: Options,
): Pick<Check, "needs" | "against" | "modifiers"> | null {
  const braced = LONG_WEAPONS.includes(wielded) && ("charge" in options || hasCondition(target, "mounted"));
  const weapon = braced ? "lance" : wielded;
  const row = matrixRow(
    weapon,
    options.range,
    attacker?.kind === "character" ? kitOf(sheetOf(attacker)).strength : ORDINARY_REACH,
  );
  const bare = "exposed" in options || (attacker && specialOf(scene, attacker, "incorporeal"));

  const ways = defencesOf(scene, target, mook, attacker).map(({ ac: worn, modifiers }) => {
    const ac = "unhorse" in options ? 8 : bare ? 1 : worn;
    const dodge = "exposed" in options && !isOfClass(scene, target, "warrior") ? [reflexesOf(scene, target)] : [];
    return ac === null
      ? null
      : { needs: row[ac - 1] ?? null, against: `${weapon} on AC ${ac}:`, modifiers: nonZero([...modifiers, ...dodge]) };
  });
  const hardness = (way: (typeof ways)[number]): number => (way?.needs ?? 99) - sumOf(way?.modifiers ?? []);
  return ways.sort((a, b) => hardness(b) - hardness(a))[0] ?? null;
}

export function attackCheck(
  scene: ReadContext,
  { attacker, modifier, options }: AttackOrder,
  aim: Aim,
  { blow, by }: Swing,
): Check {
  const { target } = aim;
  const has = (condition: string): boolean => hasCondition(attacker, condition, by);
  const [riding, ridden] = [has("mounted"), hasCondition(target, "mounted")];
  const melee = !missileOf(blow.weapon);
  const light = lightFor(scene, attacker);
  const number = targetNumber(scene, attacker, aim, blow.weapon, options);
  const modifiers = [
    ...blow.toHit,
    { label: "pips", amount: blow.pips },
    ...enmity(scene, attacker, target, blow),
    {
      label: "elf with a magic weapon",
      amount: blow.magic > 0 && isOfRace(scene, attacker, "elf") ? elvenEdge(scene, target) : 0,
      secret: true,
    },
    ...modifiersTo(attacker, ["attacks"], by),
    ...hindrances(scene, attacker, by, true),
    { label: "blessed", amount: Number(has("blessed")) },
    { label: "prone", amount: !has("prone") ? 0 : blow.weapon.endsWith("crossbow") ? 3 : -4 },
    { label: "mounted", amount: Number(riding && !ridden) },
    { label: "against a rider", amount: ridden && !riding && melee && !LONG_WEAPONS.includes(blow.weapon) ? -1 : 0 },
    { label: `${light} light`, amount: light === "shadowy" ? -2 : light === "dim" ? -4 : 0 },
    {
      label: "unseen",
      amount: cannotSee(scene, target, attacker, aim.mook) && !cannotSee(scene, attacker, target, by) ? 2 : 0,
    },
    "behind" in options
      ? { label: "from behind", amount: 4 }
      : { label: "unnoticed", amount: isVitalStrike(scene, attacker, target, options) ? 3 : 0 },
    { label: "situation", amount: modifier },
  ];
  return {
    label: `${blow.name}, to hit`,
    dice: "2d6",
    needs: number?.needs ?? null,
    against: number?.against,
    modifiers: nonZero([...modifiers, ...(number?.modifiers ?? [])]),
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
export function enmity(scene: ReadContext, attacker: Combatant, target: Combatant, blow: Blow): Modifier[] {
  const pack =
    attacker.kind === "creature" && specialOf(scene, attacker, "pack mentality")
      ? (scene.table.fight?.creatures ?? []).filter((other) => other !== attacker && other.group === attacker.group)
      : [];
  return nonZero([
    {
      label: "old enemy",
      amount: Number(
        !missileOf(blow.weapon) && specialNames(scene, attacker, "combat expertise", kindsOf(scene, target)),
      ),
    },
    { label: "for the pack", amount: pack.some(({ hp, maxHp }) => hp < (maxHp ?? 0)) ? 2 : 0 },
    { label: "bane", amount: isBaneOf(scene, blow, target) ? Math.max(0, 3 - blow.magic) : 0 },
  ]);
}

export function isBaneOf(scene: ReadContext, { item }: Blow, target: Combatant): boolean {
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
  const rating = (key: string): number =>
    /^[0-6]$/.test(options[key] ?? "0")
      ? Number(options[key] ?? 0)
      : refuse(`Give ${key} from 1 to 6, as in ${key}=3.`);
  const crowd =
    missileOf(weapon) && !("cover" in options) ? engagedWith(scene, target).filter((other) => other !== attacker) : [];
  const groping = attacker !== undefined && cannotSee(scene, attacker, target, by);
  return [
    { why: "cover", upTo: rating("cover") },
    { why: "the press of the melee", upTo: Math.min(crowd.length, MOST_COVER_FROM_MELEE), bystanders: crowd },
    { why: "concealment", upTo: rating("concealed") },
    // A foe found only by ear is harder to hit until the first blow lands.
    { why: "not seeing the target", upTo: groping ? (spellcraftState.foundUnseenFoe.of(attacker) ? 3 : 4) : 0 },
    { why: "its having no body", upTo: specialOf(scene, target, "incorporeal") ? 3 : 0 },
  ].filter(({ upTo }) => upTo > 0);
}

function elvenEdge(scene: ReadContext, target: Combatant): number {
  const kinds = kindsOf(scene, target);
  const veteran =
    levelOf(scene, target) >= 4 && (isOfClass(scene, target, "warrior") || isOfClass(scene, target, "wizard"));
  return kinds.includes("goblin") ? 3 : kinds.includes("orc") ? 2 : Number(kinds.includes("undead") || veteran);
}
