import { SLAYS } from "@/content/oangband/characters";
import { memoized, memoizedByText } from "@/lib/memoized";
import { refuse } from "@/lib/refusal";
import type { AttackOrder } from "@/lib/rules/engine/combat/attacks";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import type { ReadContext } from "@/lib/rules/engine/context";
import { addModifier, nonZero, sumOf } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Sheet } from "@/lib/rules/engine/state";
import { THROWN_DICE } from "@/content/oangband/thrown";
import {
  chanceToHit,
  deadlinessPercent,
  deadlySides,
  launcherRange,
  MELEE_CRITICALS,
  MISSILE_CRITICALS,
  throwingRange,
} from "./arithmetic";
import type { Criticals } from "./arithmetic";
import { coverFromCharacter, groundOf } from "./ground";
import { acOf, hasFlag, statOf } from "../numbers";
import { hasSpecialty, isOfClass, sheetOf } from "../characters/sheet";
import type { Launcher, Weapon } from "../characters/sheet";
import {
  blowsOf,
  fightsBySheet,
  meleeSkill,
  missileSkill,
  ownDeadliness,
  sleepingBonus,
  throwingSkill,
} from "../characters/skills";

const { floor } = Math;

/** One way for a character to attack, before any target is known. */
export interface Arm {
  name: string;
  how: "melee" | "missile" | "thrown";
  skill: Modifier[];
  blows: number;
  /** Empty for bare hands, unless the sheet gives dice of its own for them. */
  dice: string;
  deadliness: number;
  slays: Weapon["slays"];
  range: number;
  weapon?: Weapon | undefined;
  launcher?: Launcher;
}

function inMelee(who: Character, weapon?: Weapon): Arm {
  return {
    name: weapon?.name ?? "Bare hands",
    how: "melee",
    skill: nonZero(meleeSkill(who, weapon)),
    blows: blowsOf(who, weapon),
    dice: weapon?.dice ?? sheetOf(who).bareHands,
    deadliness: ownDeadliness(who) + (weapon?.deadliness ?? 0),
    slays: weapon?.slays ?? [],
    range: 1,
    weapon,
    launcher: undefined,
  };
}

function fired(who: Character, launcher: Launcher): Arm {
  const { name, dice, slays, deadliness, multiplier } = launcher;
  return {
    name,
    how: "missile",
    skill: missileSkill(who, launcher),
    blows: 1,
    dice,
    deadliness: ownDeadliness(who) + deadliness,
    slays,
    range: launcherRange(multiplier),
    launcher,
  };
}

function thrown(who: Character, weapon: Weapon): Arm {
  const { name, dice, slays, deadliness, throwing, weight } = weapon;
  const range = throwingRange(statOf(who, "str"), weight) * (hasSpecialty(who, "mighty throw") ? 2 : 1);
  return {
    name: `Thrown ${name}`,
    how: "thrown",
    skill: throwingSkill(who, weapon),
    blows: 1,
    dice,
    deadliness: (throwing ? ownDeadliness(who) : 0) + deadliness,
    slays,
    range,
    weapon,
  };
}

/** Something from the pack. The sheet has no weights for those, so it is taken as a pound. */
const AN_OBJECT: Omit<Weapon, "name" | "dice"> = {
  kind: "object",
  weight: 1,
  toHit: 0,
  deadliness: 0,
  slays: [],
  throwing: "",
  blessed: false,
};

const compiledFor = memoized<Sheet, { arms?: Arm[] }>(() => ({}));

export function armsOf(who: Character): Arm[] {
  return fightsBySheet(who) ? (compiledFor(who.sheet).arms ??= workOutArms(who)) : workOutArms(who);
}

export function workOutArms(who: Character): Arm[] {
  const { weapons, launchers, pack } = sheetOf(who);
  const wielded = weapons.filter(({ kind }) => kind !== "object").map((weapon) => inMelee(who, weapon));
  const hurled = weapons
    .filter(({ kind, throwing }) => throwing || kind === "object")
    .map((weapon) => thrown(who, weapon));
  const others = [...launchers.map((launcher) => fired(who, launcher)), ...hurled];
  const objects = [...new Set(pack.map(({ name }) => name))].flatMap((name) => {
    const dice = THROWN_DICE.find(([pattern]) => pattern.test(name))?.[1];
    return dice ? thrown(who, { ...AN_OBJECT, name, dice }) : [];
  });
  return [...(wielded.length > 0 ? [...wielded, ...others, inMelee(who)] : [inMelee(who), ...others]), ...objects];
}

/** An arm against one target. */
export interface Attempt {
  skill: Modifier[];
  /** The die that must beat the AC. */
  toHit: number;
  ac: number | null;
  cover: number;
  unseen: boolean;
  /** The best slay or brand, in tenths. */
  slay: number;
  specialist: boolean;
  criticals: Criticals;
  criticalSkill: number;
  /** Of each damage die, in thousandths. */
  sides: number;
  flat: number;
}

export function isUnseen(who: Character, target: Combatant, options: Record<string, string>): boolean {
  return "unseen" in options || hasCondition(who, "blind") || hasCondition(target, "invisible");
}

export function rangeIn({ range = "1" }: Record<string, string>): number {
  return /^[1-9]\d?$/.test(range) ? Number(range) : refuse("Give the range in squares, as in range=6.");
}

function skillAgainst(
  who: Character,
  arm: Arm,
  target: Combatant,
  unseen: boolean,
  { modifier, options }: Pick<AttackOrder, "modifier" | "options">,
): Modifier[] {
  const sheet = sheetOf(who);
  const skill = [...arm.skill];
  addModifier(skill, "situation", modifier);
  if (arm.how !== "melee") addModifier(skill, "range", -rangeIn(options));
  if (arm.how === "missile" && "pierced" in options) addModifier(skill, "after piercing", Math.trunc(sumOf(skill) / 2));
  if (arm.how === "missile" && "stray" in options)
    addModifier(skill, "after a miss", Math.trunc((2 * sumOf(skill)) / 3) - sumOf(skill));
  if (unseen || !hasCondition(target, "asleep")) return skill;
  const assassin = sheet.class === "assassin" && arm.weapon?.throwing ? 15 + floor(sheet.level / 2) : 0;
  return [
    ...skill,
    { label: "asleep", amount: arm.how === "thrown" ? assassin : sleepingBonus(sheet, arm.how === "melee") },
  ];
}

function slayOf(scene: ReadContext, who: Character, arm: Arm, target: Combatant): number {
  let tenths = 10;
  for (const name of arm.slays) {
    const [flag, times] = SLAYS[name];
    if (hasFlag(scene, target, flag) !== flag.startsWith("im_")) tenths = Math.max(tenths, times);
  }
  if (arm.how !== "melee" || !hasSpecialty(who, "holy light") || !hasFlag(scene, target, "undead", "evil"))
    return tenths;
  return tenths + floor(tenths / 10) + Number(hasFlag(scene, target, "undead"));
}

const ASSASSIN_SHARE = { sling: 1 / 2, bow: 2 / 5, crossbow: 1 / 3 };

export function attemptOf(
  scene: ReadContext,
  who: Character,
  arm: Arm,
  target: Combatant,
  order: Pick<AttackOrder, "modifier" | "options">,
): Attempt {
  const { how, launcher } = arm;
  const unseen = isUnseen(who, target, order.options);
  const skill = skillAgainst(who, arm, target, unseen, order);
  const total = sumOf(skill);
  const ac = acOf(scene, target);
  const slay = slayOf(scene, who, arm, target);
  const assassin =
    launcher && isOfClass(who, "assassin") ? floor(sheetOf(who).level * ASSASSIN_SHARE[launcher.kind]) : 0;
  return {
    skill,
    toHit: unseen ? Math.trunc(total / 2) : total,
    ac,
    cover: coverFromCharacter(groundOf(scene, target), ac ?? 0, who, how !== "melee"),
    unseen,
    slay,
    specialist: !unseen && hasSpecialty(who, how === "melee" ? "armsman" : "marksmanship"),
    criticals: how === "melee" ? MELEE_CRITICALS : MISSILE_CRITICALS,
    criticalSkill: how === "thrown" ? floor(1.5 * total) : total,
    sides: deadlySides(
      countAndSides(arm.dice)[1],
      slay * (launcher?.multiplier ?? 1),
      deadlinessPercent(arm.deadliness),
    ),
    flat: (how === "melee" ? slay - 10 : 0) + assassin + sumOf(modifiersTo(who, ["damage"])),
  };
}

export const countAndSides = memoizedByText((dice): readonly [count: number, sides: number] => {
  const [count = 0, sides = 0] = dice.split("d").map(Number);
  return [count, sides];
});

/** How many dice a hit rolls. */
export function diceOf(who: Character, { how, dice, weapon }: Arm, critical: number): number {
  const count = countAndSides(dice)[0];
  if (how !== "thrown" || !weapon?.throwing) return count + critical;
  return (count * (weapon.throwing === "perfectly balanced" ? 2 : 1) + critical) * (2 + floor(sheetOf(who).level / 12));
}

/** A launcher of accuracy cuts the AC to a third, one time in six. */
export function chanceWith({ launcher }: Arm, { toHit, ac, cover }: Attempt): number | null {
  if (ac === null) return null;
  const usual = chanceToHit(toHit, ac + cover);
  return launcher?.power === "accuracy" ? (5 * usual + chanceToHit(toHit, floor((ac + cover) / 3))) / 6 : usual;
}
