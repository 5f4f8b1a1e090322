import type { MeleeWeapon, RangedWeapon } from "@/content/archmage/weapons";
import { MELEE_WEAPONS, RANGED_WEAPONS, WEAPON_PENALTIES } from "@/content/archmage/weapons";
import { capitalised } from "@/lib/words";
import { sheetBonus } from "../catalogue/known";
import type { ArchmageSheet, BuiltSheet } from "./sheet";

/** The sheet with this weapon in hand, and the class's way of using it. */
export function withMeleeWeapon(sheet: BuiltSheet, weapon: MeleeWeapon): BuiltSheet {
  const { die, hands } = MELEE_WEAPONS[weapon];
  const { fightsWith } = sheet.build;
  const isQuicker = sheet.abilities.dex > sheet.abilities.str;
  const isNimble =
    sheet.class === "rogue" ||
    (sheet.class === "bard" && isQuicker) ||
    (sheet.class === "druid" && (fightsWith ? fightsWith === "dex" : isQuicker));
  return {
    ...sheet,
    shield: sheet.shield && hands === 1,
    melee: {
      name: capitalised(weapon),
      // A monk punches, whatever is in hand.
      die: sheet.class === "monk" || (sheet.class === "rogue" && hands === 1) ? 8 : die,
      ability: isNimble ? "dex" : "str",
      missDamage: !["wizard", "chaos mage", "necromancer"].includes(sheet.class),
    },
    build: { ...sheet.build, melee: weapon, twoWeapons: sheet.build.twoWeapons && hands === 1 },
  };
}

export function withRangedWeapon(sheet: BuiltSheet, weapon: RangedWeapon): BuiltSheet {
  const missDamage = sheet.class === "ranger" || sheet.class === "rogue";
  const ranged = { name: capitalised(weapon), die: RANGED_WEAPONS[weapon], ability: "dex", missDamage } as const;
  return { ...sheet, ranged, build: { ...sheet.build, ranged: weapon } };
}

export function isTwoHanded({ build, melee }: ArchmageSheet): boolean {
  return build?.melee ? MELEE_WEAPONS[build.melee].hands === 2 : melee.die >= 10;
}

/** For a weapon that the class is not trained in. */
export function weaponPenalty(sheet: ArchmageSheet, held: "melee" | "ranged"): number {
  const penalties = sheet.class ? WEAPON_PENALTIES[sheet.class] : undefined;
  const { melee, ranged } = sheet.build ?? {};
  if (held === "ranged") return sheetBonus(sheet, "martialMissiles") > 0 ? 0 : (ranged && penalties?.[ranged]) || 0;
  if (!melee || sheetBonus(sheet, "martialWeapons") > 0) return 0;
  const { size, hands } = MELEE_WEAPONS[melee];
  return size === "small"
    ? 0
    : ((hands === 2 ? penalties?.[`${size} two-handed`] : undefined) ?? penalties?.[size] ?? 0);
}
