import { callingOf, CLASSES, RACES, SHAPES } from "@/content/oangband/characters";
import type { Growth } from "@/content/oangband/characters";
import { hasNoKeys } from "@/lib/rules/engine/declared-state";
import type { Spell } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { blowsWith } from "../combat/arithmetic";
import { boon, byStat, manaOf, statOf, stunOf } from "../numbers";
import { oangbandState } from "../state";
import { hasSpecialty, isOfClass, sheetOf } from "./sheet";
import type { Launcher, OangbandSheet, Weapon } from "./sheet";

const { floor, max, min, trunc } = Math;

const STUN_PENALTIES = [0, -5, -20];

const part = (label: string, amount: number): Modifier => ({ label, amount });

function grown([base, perLevel]: Growth, level: number): number {
  return base + trunc((perLevel * level) / 100);
}

/** From race, class and level alone. The two parts round separately. */
export function bornSkill(
  { race, class: calling, level }: OangbandSheet,
  skill: "melee" | "missile" | "device",
): number {
  return grown(RACES[race][skill], level) + grown(CLASSES[calling][skill], level);
}

function born(who: Character, skill: "melee" | "missile"): Modifier {
  return part("race, class and level", bornSkill(sheetOf(who), skill));
}

function poundsTooHeavy(who: Character, arm: { weight: number } | undefined): number {
  return max(0, floor(arm?.weight ?? 0) - byStat(who, "str", "heaviestWeapon"));
}

/** What the game's own sheet shows as a plus to hit. */
function shownPlusses(who: Character, weapon: Weapon | undefined, launcher: Launcher | undefined): Modifier[] {
  return [
    part("gear", sheetOf(who).worn.toHit),
    part("Dex", byStat(who, "dex", "toHit")),
    part("too heavy", -2 * (poundsTooHeavy(who, weapon) + poundsTooHeavy(who, launcher))),
  ];
}

function statuses(who: Character, missile: boolean): Modifier[] {
  const { shape, level } = sheetOf(who);
  return [
    part("stun", STUN_PENALTIES[stunOf(who)]!),
    boon(who, "blessed", 10, 15),
    boon(who, "heroic", 10, 15),
    missile ? boon(who, "berserk", -15, -10) : boon(who, "berserk", 5, 10),
    part(shape, SHAPES[shape][missile ? 1 : 0] + (shape === "bear" && level >= 40 ? 5 : 0)),
    ...modifiersTo(who, ["attacks"]),
  ];
}

function byWeight({ class: calling, level }: OangbandSheet, { weight }: Weapon): number {
  const { allowance, over, under = [0, 0] } = callingOf(calling);
  const tenths = Math.round(weight * 10) - grown(allowance, level);
  return tenths > 0 ? -min(over[1], floor((tenths * over[0]) / 100)) : min(under[1], floor((-tenths * under[0]) / 100));
}

const KNACKS: Record<string, number> = {
  "human sword": 1,
  "dwarf polearm": 1,
  "ent polearm": -1,
  "human crossbow": 1,
  "elf bow": 1,
  "half-elf bow": 1,
  "hobbit sling": 1,
  "dwarf bow": -1,
};

function knack({ race, level }: OangbandSheet, kind: string): Modifier {
  return part(`${race} with a ${kind}`, (KNACKS[`${race} ${kind}`] ?? 0) * (3 + floor(level / 7)));
}

/** No weapon means bare hands. */
export function meleeSkill(who: Character, weapon: Weapon | undefined): Modifier[] {
  const sheet = sheetOf(who);
  const { level, typed } = sheet;
  if (typed.melee !== null) return [part("typed skill", typed.melee), ...statuses(who, false)];
  const shared = [born(who, "melee"), ...shownPlusses(who, weapon, sheet.launchers[0]), ...statuses(who, false)];
  if (!weapon)
    return [
      ...shared,
      part(
        "bare hands",
        isOfClass(who, "druid") ? 14 + level : hasSpecialty(who, "martial arts") ? floor(level / 2) : 0,
      ),
    ];
  const unholy =
    isOfClass(who, "priest", "paladin") && !weapon.blessed && (weapon.kind === "sword" || weapon.kind === "polearm");
  return [
    ...shared,
    part("weapon's weight", byWeight(sheet, weapon)),
    part("unblessed edge", unholy ? -10 - floor(level / 2) : 0),
    knack(sheet, weapon.kind),
    part("weapon", weapon.toHit),
  ];
}

export function missileSkill(who: Character, launcher: Launcher): Modifier[] {
  const sheet = sheetOf(who);
  const { level, typed } = sheet;
  if (typed.missile !== null) return [part("typed skill", typed.missile), ...statuses(who, true)];
  const seventh = floor(level / 7);
  const training: Record<string, number> = {
    "rogue sling": 3 + floor(level / 4),
    "ranger crossbow": -seventh,
    "ranger sling": -seventh,
    "druid sling": seventh,
  };
  return [
    born(who, "missile"),
    ...shownPlusses(who, sheet.weapons[0], launcher),
    ...statuses(who, true),
    knack(sheet, launcher.kind),
    part(`${sheet.class} with a ${launcher.kind}`, training[`${sheet.class} ${launcher.kind}`] ?? 0),
    part("launcher and missile", launcher.toHit),
  ];
}

/** Something that is not made for throwing gets none of the shown plusses, and half as much skill again. */
export function throwingSkill(who: Character, weapon: Weapon): Modifier[] {
  const { typed, weapons, launchers, shape } = sheetOf(who);
  const base = typed.missile === null ? born(who, "missile") : part("typed skill", typed.missile);
  if (weapon.throwing)
    return [
      base,
      ...(typed.missile === null ? shownPlusses(who, weapons[0], launchers[0]) : []),
      ...statuses(who, true),
      part("weapon", weapon.toHit),
    ];
  const parts = [
    base,
    boon(who, "berserk", -20, -20),
    part(shape, shape === "normal" ? 0 : shape === "vampire" ? -10 : -30),
  ];
  return [
    ...parts,
    part("half again", trunc(sumOf(parts) / 2)),
    part("weapon", weapon.toHit),
    ...modifiersTo(who, ["attacks"]),
  ];
}

export function sleepingBonus({ class: calling, level }: OangbandSheet, melee: boolean): number {
  const usual = 5 + floor(level / 5);
  return !melee ? usual : calling === "rogue" ? 2 * usual : calling === "assassin" ? floor(1.5 * usual) : usual;
}

export function deviceSkill(who: Character): number {
  const sheet = sheetOf(who);
  const [, , kept, added] = SHAPES[sheet.shape];
  return (
    floor(
      (sheet.typed.device ?? bornSkill(sheet, "device") + byStat(who, "int", "device") + sheet.worn.device) * kept,
    ) + added
  );
}

export function blowsOf(who: Character, weapon: Weapon | undefined): number {
  const { typed, level } = sheetOf(who);
  if (typed.blows !== null || !weapon) return typed.blows ?? 2 + floor(level / 20);
  return poundsTooHeavy(who, weapon) > 0
    ? 1
    : blowsWith(statOf(who, "str"), byStat(who, "dex", "blowsColumn"), weapon.weight);
}

/** In points, from all but the weapon. */
export function ownDeadliness(who: Character): number {
  return (
    byStat(who, "str", "deadliness") +
    sheetOf(who).worn.deadliness +
    STUN_PENALTIES[stunOf(who)]! +
    sumOf([boon(who, "heroic", 5, 10), boon(who, "berserk", 15, 20)])
  );
}

export function failureRate(
  scene: ReadContext,
  who: Character,
  { level, mana, failure }: Pick<Spell, "level" | "mana" | "failure">,
): number {
  const sheet = sheetOf(who);
  const ability = callingOf(sheet.class).castsWith ?? "int";
  const rate =
    failure -
    4 * (sheet.level - level) -
    byStat(who, ability, "lessFailure") +
    5 * max(0, mana - manaOf(scene, who).left);
  return min(95, max(rate, byStat(who, ability, "leastFailure")) + 10 * stunOf(who));
}

const CHANGE_SKILL = ["blessed", "heroic", "berserk", "stunned"];

/** Its skills, blows and deadliness are as its sheet alone makes them. */
export function fightsBySheet(who: Character): boolean {
  for (const { what } of who.effects)
    if (
      what.kind === "modifier" ||
      (what.kind === "condition" && (what.modifiers || what.degrees || CHANGE_SKILL.includes(what.name)))
    )
      return false;
  return stunOf(who) === 0 && hasNoKeys(oangbandState.drains.all(who));
}
