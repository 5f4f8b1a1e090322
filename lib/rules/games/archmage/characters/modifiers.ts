import type { Tier } from "@/content/archmage/tables";
import { CLASSES, TIERS } from "@/content/archmage/tables";
import type { Ability } from "@/lib/rules/engine/schemas";
import type { ArchmageSheet } from "./sheet";

export function modifierFor(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function modifierOf(sheet: ArchmageSheet, ability: Ability): number {
  return modifierFor(sheet.abilities[ability]);
}

/** 1, 2 or 3: how many times an ability modifier counts in damage and recoveries. */
export function tierNumber(level: number): number {
  return level >= 8 ? 3 : level >= 5 ? 2 : 1;
}

export function tierOf(level: number): Tier {
  return TIERS[tierNumber(level) - 1]!;
}

/** The level that counts for hit points, which an incremental advance takes from the next one. */
export function hpLevelOf({ level, advances }: ArchmageSheet): number {
  return Math.min(10, level + Number(advances.includes("hit points")));
}

/** The modifier in a weapon's attack roll. A monk aims a blow by Dexterity and a ranger may, and both hurt by Strength. */
export function aimingModifier(sheet: ArchmageSheet, held: "melee" | "ranged"): number {
  const [own, dex] = [modifierOf(sheet, sheet[held].ability), modifierOf(sheet, "dex")];
  return !sheet.build ? own : sheet.class === "monk" ? dex : sheet.class === "ranger" ? Math.max(own, dex) : own;
}

/** Empty for a sheet that names neither armor nor a class. */
export function armorOf(sheet: ArchmageSheet): string {
  return sheet.armor || (sheet.class && CLASSES[sheet.class].usualArmor);
}
