import type { Tier } from "@/content/archmage/tables";
import { TIERS } from "@/content/archmage/tables";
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

/** The modifier in a weapon's attack roll. A ranger may aim a blow by Dexterity, and still hurts by Strength. */
export function aimingModifier(sheet: ArchmageSheet, held: "melee" | "ranged"): number {
  const own = modifierOf(sheet, sheet[held].ability);
  return sheet.build && sheet.class === "ranger" ? Math.max(own, modifierOf(sheet, "dex")) : own;
}
