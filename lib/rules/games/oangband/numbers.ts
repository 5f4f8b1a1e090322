import { BY_STAT, callingOf } from "@/content/oangband/characters";
import { hasCondition, modifiersTo } from "@/lib/rules/engine/combat/effects";
import type { Modifier } from "@/lib/rules/engine/events";
import { blockOf, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Character, Combatant, Creature } from "@/lib/rules/engine/state";
import type { Ability } from "@/lib/rules/engine/schemas";
import { abilityLoss } from "@/lib/rules/modules/creature-powers/graded-conditions";
import { setMaxHp } from "@/lib/rules/engine/combat/hit-points";
import type { Monster } from "./monsters/monster";
import { hasSpecialty, isOfClass, sheetOf } from "./characters/sheet";
import { oangbandState } from "./state";
import { hitPointsOf, manaFrom, trainedSkill, trainedStat } from "./characters/vitals";

const { floor, max, min } = Math;

const HEAVY_STUN_ABOVE = 50;
const NO_ACTIONS_FROM = 100;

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

/** With 18/39 as 57. A drain takes one point, or above 18 five. */
export function statPoints(who: Character, ability: Ability): number {
  const step = sheetOf(who).abilities[ability];
  let points = step > 18 ? 18 + 10 * (step - 18) : step;
  if (ability === "con") points -= oangbandState.conStrained.of(who);
  for (let drains = oangbandState.drains.of(who, ability); drains > 0; drains--)
    points = points > 18 ? max(18, points - 5) : points - 1;
  return max(3, points);
}

export function stepOf(points: number): number {
  return points > 18 ? 18 + floor((points - 18) / 10) : points;
}

/** As a step, with all that raises or lowers it. */
export function statOf(who: Character, ability: Ability): number {
  return max(3, trainedStat(sheetOf(who), ability, stepOf(statPoints(who, ability))) - abilityLoss(who, ability));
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

export const HELPLESS = ["asleep", "paralysed", "held", "bound"];

export function isKnockedOut(who: Combatant): boolean {
  return oangbandState.stun.of(who) >= NO_ACTIONS_FROM;
}

export function isHelpless(who: Combatant): boolean {
  return isKnockedOut(who) || (who.effects.length > 0 && HELPLESS.some((name) => hasCondition(who, name)));
}

/** Null for a sheet that does not say. */
export function acOf(scene: ReadContext, who: Combatant): number | null {
  const typed = sumOf(modifiersTo(who, ["ac", "defences"]));
  if (who.kind === "creature") return max(0, monsterOf(scene, who).ac + typed);
  const { ac, worn } = sheetOf(who);
  if (ac === null) return null;
  const mastery = hasSpecialty(who, "armor mastery") ? floor((2 * worn.bodyArmour) / 3) : 0;
  const shield = hasSpecialty(who, "shield mastery") ? (worn.shieldAc ?? 0) : 0;
  return max(0, ac + typed + mastery + shield + (who.effects.length > 0 ? acFromConditions(who) : 0));
}

function acFromConditions(who: Character): number {
  const shielded = isOfClass(who, "necromancer") ? boonOf(who, "shielded", 35, 50) : boonOf(who, "shielded", 50, 65);
  return shielded + boonOf(who, "fortified", 25, 35) + boonOf(who, "blessed", 5, 10) + boonOf(who, "berserk", -10, -15);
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
  let save =
    who.kind === "character"
      ? sheetOf(who).save || trainedSkill(sheetOf(who), "save") + byStat(who, "wis", "save")
      : levelOf(scene, who);
  if (hasSpecialty(who, "magic resistance")) save += save >= 80 ? 10 : floor((100 - save) / 2);
  if (save <= 100 && hasCondition(who, "fortified")) save += floor((100 - save) / 2);
  return save + sumOf(modifiersTo(who, ["saves"]));
}

export function disarmingOf(who: Character): number {
  const sheet = sheetOf(who);
  return (
    sheet.disarming ||
    trainedSkill(sheet, "disarming") + byStat(who, "dex", "disarmByDex") + byStat(who, "int", "disarmByInt")
  );
}

/** The dungeon level that the party is on. Until the referee gives one, it is this combatant's own level. */
export function depthOf(scene: ReadContext, who: Combatant): number {
  return oangbandState.depth.of(partyOf(scene)) || levelOf(scene, who);
}

/** After a change to Constitution. Hit points that were typed in stand. */
export function keepMaxHp(play: CommandContext, who: Character): void {
  const sheet = sheetOf(who);
  if (sheet.hp === null && who.maxHp !== null) setMaxHp(play, who, hitPointsOf(sheet, statOf(who, "con")));
}

function mostMana(who: Character): number {
  const sheet = sheetOf(who);
  const { castsWith } = callingOf(sheet.class);
  return sheet.mana || (castsWith ? manaFrom(sheet, statOf(who, castsWith)) : 0);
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

/** The shield's base AC, as it counts for turning missiles and shards. */
export function shieldingOf(who: Combatant): number {
  if (who.kind === "creature" || !sheetOf(who).shield) return 0;
  return (sheetOf(who).worn.shieldAc ?? 0) + (hasSpecialty(who, "shield mastery") ? 3 : 0);
}

export function manaOf(scene: ReadContext, who: Combatant): { left: number; most: number } {
  const mana = who.kind === "character" ? mostMana(who) : monsterOf(scene, who).mana;
  return { left: max(0, mana - oangbandState.manaSpent.of(who)), most: mana };
}

/** Negative spends it. */
export function gainMana(scene: ReadContext, who: Combatant, amount: number): void {
  const { left, most } = manaOf(scene, who);
  oangbandState.manaSpent.set(who, most - max(0, min(most, left + amount)));
}

/** In tenths of a point of speed. Fury and Phasewalking share one counter. */
export function quicken(who: Combatant, specialty: "fury" | "phasewalking", tenths: number): void {
  if (who.kind === "character" && hasSpecialty(who, specialty))
    oangbandState.fury.set(who, min(25 + floor(1.5 * sheetOf(who).level), oangbandState.fury.of(who) + tenths));
}
