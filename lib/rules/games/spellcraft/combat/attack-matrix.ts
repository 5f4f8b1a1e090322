import { MELEE_MATRIX, MISSILES } from "@/content/spellcraft/tables";
import type { MatrixRow, Missile } from "@/content/spellcraft/tables";
import { refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import { WEAPONS } from "../schemas";
import type { Weapon } from "../schemas";

export const RANGES = ["short", "medium", "long"] as const;

export function missileOf(weapon: Weapon): Missile | undefined {
  return (MISSILES as Record<string, Missile>)[weapon];
}

/** `range` is a band or a distance in feet. `reach` is how far the attacker throws. */
export function matrixRow(weapon: Weapon, range: string | undefined, reach: number): MatrixRow {
  const missile = missileOf(weapon);
  if (!missile) return MELEE_MATRIX[weapon as keyof typeof MELEE_MATRIX];
  if (!range) return missile.rows[0];

  const feet = /^(\d+)(?:ft)?$/.exec(range)?.[1];
  const limits = missile.ranges === "strength" ? [Math.floor(reach / 4), Math.floor(reach / 2), reach] : missile.ranges;
  const band = feet ? limits.findIndex((limit) => Number(feet) <= limit) : RANGES.findIndex((name) => name === range);
  return (
    missile.rows[band] ??
    refuse(feet ? `A ${weapon} reaches only ${limits[2]} ft.` : "A range is short, medium, long, or a number of feet.")
  );
}

/** As people type it: "Long Sword", "long-sword" or "longsword". */
export function weaponNamed(name: string): Weapon {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const aliases: Record<string, Weapon> = {
    knife: "dagger",
    maceclub: "mace",
    mountedlance: "lance",
    fistorfoot: "fist",
    sword: "long sword",
    bow: "short bow",
  };
  const found =
    WEAPONS.find((weapon) => letters(weapon) === letters(name)) ??
    (Object.hasOwn(aliases, letters(name)) ? aliases[letters(name)] : undefined);
  return found ?? refuse(`There is no weapon "${name}". The weapons are ${listed(WEAPONS)}.`);
}
