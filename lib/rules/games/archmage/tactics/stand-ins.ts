import { sheetOfClass } from "../building/lines";
import { sheetSchema } from "../characters/sheet";
import type { ArchmageSheet } from "../characters/sheet";
import { improviseSheet } from "../monsters/improvise";
import { profileOfSheet } from "../profile";

const UNSET_SCORE = 10;

/** For a sheet with no powers, the ready-made character of its class and level. Whatever numbers it gives are kept. */
export function standInFor(sheet: ArchmageSheet): { sheet: ArchmageSheet; label: string } | null {
  const { level } = sheet;
  const { hp, ac, pd, md, attacks } = profileOfSheet(sheet);
  const isBlank = [hp, ac, pd, md].includes(null) || attacks.length === 0;
  const hasPowers = sheet.powers.length > 0 || (sheet.build?.picks.length ?? 0) > 0;
  if (!isBlank && (!sheet.class || hasPowers)) return null;

  const given = Object.fromEntries(
    Object.entries(sheet.overrides).filter(([, value]) => value !== null && value !== ""),
  );
  if (hasPowers || (!sheet.class && attacks.length > 0)) {
    const overrides = { ...improviseSheet({ level: String(level) }).overrides, ...given };
    return {
      sheet: sheetSchema.parse({ ...sheet, overrides }),
      label: `a level ${level} ${sheet.class || "adventurer"}`,
    };
  }
  const calling = sheet.class || "fighter";
  const hasScores = Object.values(sheet.abilities).some((score) => score !== UNSET_SCORE);
  const made = sheetOfClass(calling, level, { pregen: "", ...(hasScores && sheet.abilities) } as Parameters<
    typeof sheetOfClass
  >[2]);
  const { potions, talents, gear } = sheet;
  return {
    sheet: sheetSchema.parse({
      ...made,
      potions,
      talents,
      gear: gear.length > 0 ? gear : made.gear,
      overrides: { ...made.overrides, ...given },
    }),
    label: `a ready-made level ${level} ${calling}`,
  };
}
