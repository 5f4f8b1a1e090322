import type { DireFeature } from "@/content/archmage/tables";
import { memoized } from "@/lib/memoized";
import { refuse } from "@/lib/refusal";
import { copied } from "@/lib/rules/engine/history/copy";
import { blockOf, isMob, nameOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Character, Combatant, Creature, Sheet } from "@/lib/rules/engine/state";
import { abilityLoss } from "@/lib/rules/modules/creature-powers/graded-conditions";
import { deriveProfile } from "./characters/derive";
import type { Monster } from "./monsters/monster";
import type { ArchmageSheet } from "./characters/sheet";
import type { Attack, Resistances, Trait } from "./attack-schema";
import type { Defence } from "./effect-schema";

/** What combat needs of a monster or a character. A null is a number that a paper sheet keeps to itself. */
export interface Profile {
  level: number;
  hp: number | null;
  ac: number | null;
  pd: number | null;
  md: number | null;
  initiative: number;
  recoveries?: number;
  recovery?: string;
  attacks: Attack[];
  traits: Trait[];
  resistances: Resistances;
  vulnerabilities: string[];
  dire: DireFeature[];
  fear: number | null;
  disengage: number;
  evasive?: boolean | undefined;
  diceScale: number;
}

/** Sheets are replaced and never changed, so one can stand for its numbers. */
export const profileOfSheet = memoized((sheet: Sheet): Profile => copied(deriveProfile(sheet as ArchmageSheet)));

export function profileOf(scene: ReadContext, who: Combatant): Profile {
  if (who.kind === "creature") return monsterOf(scene, who);
  return profileOfSheet(who.effects.length === 0 ? who.sheet : weakenedSheet(who));
}

const weakenedSheets = memoized<Sheet, Record<string, Sheet>>(() => ({}));

/** With what poison and Stiffening take off Strength and Dexterity. */
function weakenedSheet(who: Character): Sheet {
  const [sheet, str, dex] = [sheetOf(who), abilityLoss(who, "str"), abilityLoss(who, "dex")];
  if (str + dex === 0) return sheet;
  const abilities = { ...sheet.abilities, str: sheet.abilities.str - str, dex: sheet.abilities.dex - dex };
  return (weakenedSheets(sheet)[`${str} ${dex}`] ??= { ...sheet, abilities } as ArchmageSheet);
}

export function monsterOf(scene: ReadContext, who: Creature): Monster {
  return blockOf(scene, who) as Monster;
}

export function sheetOf(who: Character): ArchmageSheet {
  return who.sheet as ArchmageSheet;
}

export function changeSheet(who: Character, changes: Partial<ArchmageSheet>): void {
  who.sheet = { ...sheetOf(who), ...changes };
}

export function asMonster(scene: ReadContext, who: Combatant): Creature {
  return who.kind === "creature" ? who : refuse(`That is for monsters, and ${nameOf(scene, who)} is a character.`);
}

export function defenceIn({ ac, pd, md }: Profile, defence: Defence): number | null {
  return defence === "ac" ? ac : defence === "pd" ? pd : md;
}

export function isDire({ dire }: Profile, feature: DireFeature): boolean {
  return dire.length > 0 && dire.includes(feature);
}

export function isStaggered(who: Combatant): boolean {
  return !isMob(who) && who.maxHp !== null && who.hp * 2 <= who.maxHp;
}

/** It is a creature of this type, is a mook where that is asked, or has this word in its name. With no word, anyone is. */
export function isOfKin(scene: ReadContext, who: Combatant, kin: string | undefined): boolean {
  if (!kin) return true;
  if (who.kind !== "creature") return false;
  const { type, name, mook } = monsterOf(scene, who);
  return (mook && kin === "mook") || type === kin || name.toLowerCase().includes(kin);
}
