import type { Ability } from "@/lib/rules/engine/schemas";
import { deriveProfile } from "../characters/derive";
import { improviseSheet } from "../monsters/improvise";
import { profileOfSheet } from "../profile";
import { sheetSchema } from "../characters/sheet";
import type { ArchmageSheet } from "../characters/sheet";

/** The ability that a class's spells use. The rest fight with their weapons. */
const CASTERS: Record<string, Ability> = {
  wizard: "int",
  necromancer: "int",
  occultist: "int",
  sorcerer: "cha",
  "chaos mage": "cha",
  druid: "wis",
};
const HEALERS = ["cleric", "bard", "commander", "paladin", "druid"];

/** Our own guess at a class's powers, for a sheet that has none, and ordinary numbers for those that it leaves out. */
export function standInFor(sheet: ArchmageSheet): { sheet: ArchmageSheet; label: string } | null {
  const { level } = sheet;
  const { hp, ac, pd, md, attacks } = profileOfSheet(sheet);
  const blank = [hp, ac, pd, md].includes(null) || attacks.length === 0;
  if (!blank && (!sheet.class || sheet.powers.length > 0 || (sheet.build?.picks.length ?? 0) > 0)) return null;

  const given = Object.entries(sheet.overrides).filter(([, value]) => value !== null && value !== "");
  const overrides = blank
    ? { ...improviseSheet({ level: String(level) }).overrides, ...Object.fromEntries(given) }
    : sheet.overrides;
  const basic = deriveProfile({ ...sheet, overrides }).attacks.sort((a, b) => b.bonus - a.bonus)[0]!;
  const ability = CASTERS[sheet.class];
  const usual = ability
    ? { ability, range: "ranged", defence: "pd", spell: true, damage: `${level}d8`, missLevel: true }
    : { ...basic, miss: String(level) };
  const powers = [
    { ...usual, name: "Stand-in at-will", damage: `${usual.damage}+${level}` },
    { ...usual, name: "Stand-in battle power", usage: "battle", damage: `${usual.damage}+${level}d6` },
    {
      ...usual,
      name: "Stand-in daily",
      usage: "daily",
      damage: `${usual.damage}+${level}d8`,
      ...(ability && { targets: "1d3 enemies" }),
    },
  ];
  const heals =
    HEALERS.includes(sheet.class) && !sheet.talents.some(({ effects }) => effects.some(({ kind }) => kind === "heal"));
  const healing = {
    name: "Stand-in healing",
    when: "use",
    usage: "battle",
    uses: sheet.class === "cleric" ? 2 : 1,
    effects: [{ kind: "heal", amount: `${level}d8+2` }, { kind: "loseRecovery" }],
  };
  return {
    sheet: sheetSchema.parse({
      ...sheet,
      overrides,
      powers: sheet.powers.length > 0 ? sheet.powers : powers,
      talents: heals ? [...sheet.talents.slice(0, 39), healing] : sheet.talents,
    }),
    label: `a level ${level} ${sheet.class || "adventurer"}`,
  };
}
