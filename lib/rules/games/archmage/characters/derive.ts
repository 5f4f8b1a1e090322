import { ARMORS, CLASSES, HP_MULTIPLIERS, TIERS } from "@/content/archmage/tables";
import type { Tier } from "@/content/archmage/tables";
import { plus } from "@/lib/words";
import type { Ability } from "@/lib/rules/engine/schemas";
import type { Profile } from "../profile";
import type { ArchmageSheet, ITEM_STATS, Power } from "./sheet";
import { attackSchema } from "../attack-schema";
import type { Attack } from "../attack-schema";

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

/** A character's numbers: worked out from the class, with any override in their place. */
export function deriveProfile(sheet: ArchmageSheet): Profile {
  const { level, overrides } = sheet;
  const numbers = sheet.class ? CLASSES[sheet.class] : null;
  const mod = (ability: Ability): number => modifierOf(sheet, ability);
  const middle = (...abilities: Ability[]): number => abilities.map(mod).sort((a, b) => a - b)[1]!;
  const item = (stat: (typeof ITEM_STATS)[number]): number => itemBonus(sheet, stat);
  const hpLevel = Math.min(10, level + Number(sheet.advances.includes("hit points")));
  const armor = numbers && numbers.ac[ARMORS.indexOf(sheet.armor || numbers.usualArmor)]! + Number(sheet.shield);

  return {
    level,
    hp: overrides.hp ?? (numbers && Math.max(1, (numbers.hp + mod("con")) * HP_MULTIPLIERS[hpLevel - 1]! + item("hp"))),
    ac: overrides.ac ?? (armor && armor + middle("con", "dex", "wis") + level + item("ac")),
    pd: overrides.pd ?? (numbers && numbers.pd + middle("str", "con", "dex") + level + item("pd")),
    md: overrides.md ?? (numbers && numbers.md + middle("int", "wis", "cha") + level + item("md")),
    initiative: overrides.initiative ?? (numbers ? mod("dex") + level + item("initiative") : 0),
    recoveries: overrides.recoveries ?? (numbers?.recoveries ?? 8) + item("recoveries"),
    recovery: overrides.recovery || plus(`${level}d${numbers?.recoveryDie ?? 8}`, mod("con") * tierNumber(level)),
    attacks: [...basicAttacks(sheet), ...sheet.powers.map((power) => asAttack(sheet, power))],
    traits: sheet.talents,
    resistances: sheet.resistances,
    vulnerabilities: [],
    dire: [],
    fear: null,
    disengage: 0,
    diceScale: 1,
  };
}

/** Only the best item bonus to a stat counts. */
function itemBonus({ gear }: ArchmageSheet, stat: (typeof ITEM_STATS)[number]): number {
  const bonuses = gear.filter((item) => item.equipped && item.stat === stat).map(({ bonus }) => bonus);
  return bonuses.length > 0 ? Math.max(...bonuses) : 0;
}

function basicAttacks(sheet: ArchmageSheet): Attack[] {
  return (["melee", "ranged"] as const).flatMap((range) => {
    const [bonus, damage] = [sheet.overrides[`${range}Attack`], sheet.overrides[`${range}Damage`]];
    if (!sheet.class && bonus === null) return [];
    const { name, ability, missDamage } = sheet[range];
    const power = {
      ...attackSchema.parse({ name, range }),
      ability,
      weapon: true,
      missLevel: missDamage && sheet.class !== "",
    };
    const attack = asAttack(sheet, power);
    return { ...attack, bonus: bonus ?? attack.bonus, damage: damage || attack.damage };
  });
}

function asAttack(sheet: ArchmageSheet, { ability, weapon, missLevel, ...attack }: Power): Attack {
  const { level } = sheet;
  const miss = missLevel ? String(level) : attack.miss;
  const held = attack.range === "ranged" ? "ranged" : "melee";
  const dice = [weapon && `${level}d${sheet[held].die}`, attack.damage].filter(Boolean).join("+");
  if (!ability) return { ...attack, damage: dice, miss };

  const numbers = sheet.class ? CLASSES[sheet.class] : null;
  const burden = numbers
    ? (sheet.armor === "heavy" ? numbers.heavyPenalty : 0) + (sheet.shield ? numbers.shieldPenalty : 0)
    : 0;
  const item = itemBonus(sheet, attack.spell ? "spells" : held);
  const mod = modifierOf(sheet, ability);
  return {
    ...attack,
    bonus: attack.bonus + mod + level + item + burden,
    damage: dice && plus(dice, mod * tierNumber(level) + item),
    miss,
  };
}
