import { ARMORS, CLASSES, HP_MULTIPLIERS } from "@/content/archmage/tables";
import { plus } from "@/lib/words";
import type { Ability } from "@/lib/rules/engine/schemas";
import { isSpell } from "../catalogue/entries";
import { diceOf, numberOf } from "../catalogue/formulas";
import { powersOf, sheetBonus } from "../catalogue/known";
import type { KnownTrigger } from "../catalogue/known";
import type { Stat } from "../catalogue/vocabulary";
import type { Profile } from "../profile";
import { aimingModifier, modifierOf, tierNumber } from "./modifiers";
import type { ArchmageSheet, ITEM_STATS, Power } from "./sheet";
import { attackSchema } from "../attack-schema";
import type { Attack } from "../attack-schema";
import { isTwoHanded, weaponPenalty } from "./weapons";

/** A character's numbers: worked out from the class, with any override in their place. */
export function deriveProfile(sheet: ArchmageSheet): Profile {
  const { level, overrides } = sheet;
  const numbers = sheet.class ? CLASSES[sheet.class] : null;
  const mod = (ability: Ability): number => modifierOf(sheet, ability);
  const middle = (...abilities: Ability[]): number => abilities.map(mod).sort((a, b) => a - b)[1]!;
  const item = (stat: (typeof ITEM_STATS)[number]): number => itemBonus(sheet, stat);
  const extra = (stat: Stat): number => sheetBonus(sheet, stat);
  const hpLevel = Math.min(10, level + Number(sheet.advances.includes("hit points")));
  const armor = numbers && numbers.ac[ARMORS.indexOf(sheet.armor || numbers.usualArmor)]! + Number(sheet.shield);

  return {
    level,
    hp:
      overrides.hp ??
      (numbers && Math.max(1, (numbers.hp + mod("con")) * HP_MULTIPLIERS[hpLevel - 1]! + item("hp") + extra("hp"))),
    ac: overrides.ac ?? (armor && armor + middle("con", "dex", "wis") + level + item("ac")),
    pd: overrides.pd ?? (numbers && numbers.pd + middle("str", "con", "dex") + level + item("pd")),
    md: overrides.md ?? (numbers && numbers.md + middle("int", "wis", "cha") + level + item("md")),
    initiative: overrides.initiative ?? (numbers ? mod("dex") + level + item("initiative") + extra("initiative") : 0),
    recoveries: overrides.recoveries ?? (numbers?.recoveries ?? 8) + item("recoveries") + extra("recoveries"),
    recovery:
      overrides.recovery ||
      plus(`${level}d${extra("recoveryDie") || (numbers?.recoveryDie ?? 8)}`, mod("con") * tierNumber(level)),
    attacks: [
      ...basicAttacks(sheet),
      ...powersOf(sheet).known.flatMap(({ triggers }) =>
        triggers.flatMap((each) => catalogueAttack(sheet, each) ?? []),
      ),
      ...sheet.powers.map((power) => asAttack(sheet, power)),
    ],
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
    const aim = aimingModifier(sheet, range) - modifierOf(sheet, ability);
    const basic = { ...attack, bonus: bonus ?? attack.bonus + aim, damage: damage || attack.damage };
    return sheet.build || sheet.companion ? { ...basic, arms: "basic" } : basic;
  });
}

function asAttack(sheet: ArchmageSheet, { ability, weapon, missLevel, ...attack }: Power): Attack {
  const { level } = sheet;
  const miss = missLevel ? String(level) : attack.miss;
  const held = attack.range === "ranged" ? "ranged" : "melee";
  const dice = [weapon && `${level}d${sheet[held].die}`, attack.damage].filter(Boolean).join("+");
  if (!ability) return { ...attack, damage: dice, miss };

  const item = itemBonus(sheet, attack.spell ? "spells" : held);
  const mod = modifierOf(sheet, ability);
  return {
    ...attack,
    ...(weapon && sheet.build && { arms: "weapon" }),
    bonus: attack.bonus + mod + level + item + burdenOf(sheet) + (weapon ? weaponPenalty(sheet, held) : 0),
    damage: dice && plus(dice, mod * tierNumber(level) + item),
    miss,
  };
}

/** What heavy armor and a shield take from every attack. */
export function burdenOf({ class: calling, armor, shield }: ArchmageSheet): number {
  if (!calling) return 0;
  return (armor === "heavy" ? CLASSES[calling].heavyPenalty : 0) + (shield ? CLASSES[calling].shieldPenalty : 0);
}

function catalogueAttack(sheet: ArchmageSheet, trigger: KnownTrigger): Attack | undefined {
  const { attack: rule, known, name, key, action = "standard", pool } = trigger;
  const { usage = "at-will" } = known.triggers.find((other) => other.name === pool) ?? trigger;
  if (!rule) return undefined;
  const held = rule.range === "ranged" ? "ranged" : "melee";
  const isArmed = String(rule.damage).includes("weapon");
  const spell = isSpell(known.entry) && !isArmed;
  const item = isArmed || spell ? itemBonus(sheet, spell ? "spells" : held) : 0;
  const { numbers } = known;
  // An arcane caster needs a free hand, and so an untrained two-handed weapon hinders spells too.
  const isHindered = spell && ["wizard", "sorcerer"].includes(sheet.class) && isTwoHanded(sheet);
  const training = burdenOf(sheet) + (isArmed || isHindered ? weaponPenalty(sheet, isHindered ? "melee" : held) : 0);
  return {
    ...attackSchema.parse({ name, range: rule.range, defence: rule.vs, type: rule.type, spell }),
    bonus: numberOf(rule.with ?? 0, numbers) + sheet.level + item + training,
    damage: rule.damage ? diceOf(`${rule.damage}+${item}`, numbers) : "",
    miss: rule.miss ? diceOf(rule.miss, numbers) : "",
    targets:
      rule.pick === "all" || rule.pick === "engaged"
        ? "each enemy"
        : rule.targets && !rule.pick
          ? diceOf(rule.targets, numbers)
          : "",
    action: action === "interrupt" ? "free" : action,
    usage: trigger.on !== "use" ? "triggered" : usage === "turn" || usage === "round" ? "at-will" : usage,
    power: key,
    alwaysHits: rule.with === undefined,
    ...(isArmed && { arms: "weapon" }),
  };
}

/** With what its powers always add. In play, those are added with the bonuses that come and go. */
export function standingDefence(sheet: ArchmageSheet, defence: "ac" | "pd" | "md"): number | null {
  const plain = deriveProfile(sheet)[defence];
  return plain === null ? null : plain + sheetBonus(sheet, defence);
}
