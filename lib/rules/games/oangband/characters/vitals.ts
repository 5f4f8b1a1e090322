import type { Ability } from "@/lib/rules/engine/schemas";
import { BY_CLASS, BY_RACE } from "@/content/oangband/advancement";
import { BY_STAT } from "@/content/oangband/characters";
import type { OangbandSheet, Specialty } from "./sheet";

// What race, class, level and stats make of a character. A stat is given as a step, so that drains can be counted.

const { ceil, floor, max, trunc } = Math;

export const TOP_LEVEL = 50;

export const TRAINED_BY: Partial<Record<Ability, Specialty>> = {
  dex: "athletics",
  con: "athletics",
  int: "clarity",
  wis: "clarity",
};

export function trainedStat({ specialties }: OangbandSheet, ability: Ability, step: number): number {
  const trained = TRAINED_BY[ability];
  return Math.min(40, step + (trained && specialties.includes(trained) ? 2 : 0));
}

export function hitDieOf({ race, class: calling }: OangbandSheet): number {
  return BY_RACE[race].hitDie + BY_CLASS[calling].hitDie;
}

/** The base hit points of one whose dice were all average. */
export function parAt(hitDie: number, level: number): number {
  return hitDie + floor(((level === TOP_LEVEL ? 51 : level - 1) * (hitDie + 1)) / 2);
}

export function hitPointsOf(sheet: OangbandSheet, con = trainedStat(sheet, "con", sheet.abilities.con)): number {
  const { level, hpAbovePar = 0, specialties } = sheet;
  const base = parAt(hitDieOf(sheet), level) + (level === TOP_LEVEL ? 0 : hpAbovePar);
  const hp = max(level + 1, base + trunc((BY_STAT.health[con - 3]! * level) / 2));
  return hp + (specialties.includes("athletics") ? floor(hp / 20) : 0);
}

/** The pounds of armour above which mana falls, and the pounds beyond that at which it is gone. */
export function armourLimits({
  class: calling,
  specialties,
}: OangbandSheet): { allowance: number; span: number } | undefined {
  const { mana } = BY_CLASS[calling];
  const proficient = specialties.includes("armor proficiency");
  return mana && { allowance: mana.allowance + (proficient ? 5 : 0), span: mana.span + (proficient ? 15 : 0) };
}

const HAMPERED_BY_GLOVES = ["mage", "rogue", "necromancer", "assassin"];

export function manaFrom(sheet: OangbandSheet, castingStat: number): number {
  const { mana: casting } = BY_CLASS[sheet.class];
  if (!casting) return 0;
  const { allowance, span } = armourLimits(sheet)!;
  let mana = floor((BY_STAT.mana[castingStat - 3]! * max(0, sheet.level - casting.from + 1) + 5) / 10);
  if (casting.half) mana = ceil(mana / 2);
  if (mana > 0) mana++;
  if (sheet.specialties.includes("clarity")) mana += floor(mana / 20);
  if (sheet.worn.plainGloves && HAMPERED_BY_GLOVES.includes(sheet.class)) mana = floor((3 * mana) / 4);
  mana -= floor((mana * max(0, sheet.worn.weight - allowance)) / span);
  return max(0, sheet.shape === "normal" ? mana : floor((2 * mana) / 3));
}

/** Before any stat. */
export function trainedSkill({ race, class: calling, level }: OangbandSheet, skill: "save" | "disarming"): number {
  const [base, gain] = BY_CLASS[calling][skill];
  return BY_RACE[race][skill] + base + floor((gain * level) / TOP_LEVEL);
}
