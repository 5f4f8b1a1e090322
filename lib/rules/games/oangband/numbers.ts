import { BY_STAT } from "@/content/oangband/characters";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import { blockOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import type { Monster } from "./monsters/monster";
import { hasSpecialty, isOfClass, sheetOf } from "./characters/sheet";
import type { Specialty } from "./characters/sheet";
import { oangbandState } from "./state";

const { floor, max, min } = Math;

/** The source has light and heavy stuns, and not the count that parts them. */
const HEAVY_STUN_ABOVE = 50;

export function monsterOf(scene: ReadContext, who: Creature): Monster {
  return blockOf(scene, who) as Monster;
}

/** True if it has any of them, among its flags or its ranged attacks. */
export function hasFlag(scene: ReadContext, who: Combatant, ...names: string[]): boolean {
  if (who.kind === "character") return false;
  const { flags, ranged } = monsterOf(scene, who);
  for (const name of names) if (flags.includes(name) || ranged.includes(name)) return true;
  return false;
}

export function levelOf(scene: ReadContext, who: Combatant): number {
  return (who.kind === "character" ? sheetOf(who) : monsterOf(scene, who)).level;
}

export const TRAINED_BY: Partial<Record<Ability, Specialty>> = {
  dex: "athletics",
  con: "athletics",
  int: "clarity",
  wis: "clarity",
};

/** As a step. A drain takes one point, or above 18 half a step. */
export function statOf(who: Character, ability: Ability): number {
  let step = sheetOf(who).abilities[ability];
  for (let drains = oangbandState.drains.of(who, ability); drains > 0 && step > 3; drains--)
    step -= step > 18 ? 0.5 : 1;
  const trained = TRAINED_BY[ability];
  return min(40, floor(step) + (trained && hasSpecialty(who, trained) ? 2 : 0));
}

export function byStat(who: Character, ability: Ability, table: keyof typeof BY_STAT): number {
  return BY_STAT[table][statOf(who, ability) - 3]!;
}

/** What a condition gives, which Enhance Magic raises. */
function boonOf(who: Combatant, name: string, usual: number, enhanced: number): number {
  return hasCondition(who, name) ? (hasSpecialty(who, "enhance magic") ? enhanced : usual) : 0;
}

export function boon(who: Combatant, name: string, usual: number, enhanced: number): Modifier {
  return { label: name, amount: boonOf(who, name, usual, enhanced) };
}

/** 0 for none, 1 for light and 2 for heavy. */
export function stunOf(who: Combatant): number {
  const stun = oangbandState.stun.of(who);
  return stun > HEAVY_STUN_ABOVE ? 2 : Number(stun > 0 || hasCondition(who, "stunned"));
}

export const HELPLESS = ["asleep", "paralysed", "held"];

export function isHelpless(who: Combatant): boolean {
  return who.effects.length > 0 && HELPLESS.some((name) => hasCondition(who, name));
}

/** Null for a sheet that does not say. */
export function acOf(scene: ReadContext, who: Combatant): number | null {
  const typed = sumOf(modifiersTo(who, ["ac", "defences"]));
  if (who.kind === "creature") return max(0, monsterOf(scene, who).ac + typed);
  const { ac, worn } = sheetOf(who);
  if (ac === null) return null;
  const mastery = hasSpecialty(who, "armor mastery") ? floor((2 * worn.bodyArmour) / 3) : 0;
  return max(0, ac + typed + mastery + (who.effects.length > 0 ? acFromConditions(who) : 0));
}

function acFromConditions(who: Character): number {
  const shielded = isOfClass(who, "necromancer") ? boonOf(who, "shielded", 35, 50) : boonOf(who, "shielded", 50, 65);
  return shielded + boonOf(who, "blessed", 5, 10) + boonOf(who, "berserk", -10, -15);
}

const SPEED = ["speed"];

export function speedOf(scene: ReadContext, who: Combatant): number {
  const own =
    who.kind === "character"
      ? sheetOf(who).speed + Math.round(oangbandState.fury.of(who) / 10)
      : monsterOf(scene, who).speed;
  if (who.effects.length === 0) return own;
  return own + boonOf(who, "hasted", 10, 13) + boonOf(who, "slowed", -10, -10) + sumOf(modifiersTo(who, SPEED));
}

/** A percentage. The source gives monsters none, so theirs is their level. */
export function saveOf(scene: ReadContext, who: Combatant): number {
  const save = who.kind === "character" ? sheetOf(who).save : levelOf(scene, who);
  const resistance = !hasSpecialty(who, "magic resistance") ? 0 : save >= 80 ? 10 : floor((100 - save) / 2);
  return save + resistance + sumOf(modifiersTo(who, ["saves"]));
}

const ONE_DIE: string[] = [];

/** The same text each time, which is quicker to look up than a new one. */
export function oneDie(sides: number): string {
  return (ONE_DIE[max(1, sides)] ??= `1d${max(1, sides)}`);
}

export function percentCheck(label: string, percent: number, sides = 100): Check {
  return { label, dice: oneDie(sides), modifiers: [], needs: percent, under: true };
}

/** As a percentage, against blows. It is a third more against missiles. */
export function evasionOf(who: Combatant): number {
  if (who.kind === "creature" || !hasSpecialty(who, "evasion")) return 0;
  const { level, worn } = sheetOf(who);
  const [most, full] = [150 + 3 * level, byStat(who, "dex", "evasion")];
  return worn.weight * 10 < floor(most * 0.6) ? full : worn.weight * 10 < most ? floor(full / 2) : 0;
}

export function manaOf(scene: ReadContext, who: Combatant): { left: number; most: number } {
  const { mana } = who.kind === "character" ? sheetOf(who) : monsterOf(scene, who);
  return { left: max(0, mana - oangbandState.manaSpent.of(who)), most: mana };
}

/** Negative spends it. */
export function gainMana(scene: ReadContext, who: Combatant, amount: number): void {
  const { left, most } = manaOf(scene, who);
  oangbandState.manaSpent.set(who, most - max(0, min(most, left + amount)));
}

/** In tenths of a point of speed. */
export function stokeFury(who: Combatant, tenths: number): void {
  if (who.kind === "character" && hasSpecialty(who, "fury"))
    oangbandState.fury.set(who, min(25 + floor(1.5 * sheetOf(who).level), oangbandState.fury.of(who) + tenths));
}
