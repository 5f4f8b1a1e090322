import { ARMORS, CLASSES, HP_MULTIPLIERS } from "@/content/archmage/tables";
import { plus } from "@/lib/words";
import type { Ability } from "@/lib/rules/engine/schemas";
import { isSpell, magicOf } from "../catalogue/entries";
import { diceOf, formulaInWords, numberOf } from "../catalogue/formulas";
import type { Numbers } from "../catalogue/formulas";
import { drawsOnCatalogue, numbersOf, powersOf, sheetBonus } from "../catalogue/known";
import type { KnownTrigger } from "../catalogue/known";
import type { Patch, Stat } from "../catalogue/vocabulary";
import type { Profile } from "../profile";
import { aimingModifier, hpLevelOf, modifierOf, tierNumber } from "./modifiers";
import type { ArchmageSheet, Power } from "./sheet";
import { attackSchema } from "../attack-schema";
import type { Attack } from "../attack-schema";
import { isTwoHanded, weaponPenalty } from "./weapons";

/** A character's numbers: worked out from the class, with any override in their place. */
export function deriveProfile(sheet: ArchmageSheet): Profile {
  const { level, overrides } = sheet;
  const numbers = sheet.class ? CLASSES[sheet.class] : null;
  const mod = (ability: Ability): number => modifierOf(sheet, ability);
  const middle = (...abilities: Ability[]): number => abilities.map(mod).sort((a, b) => a - b)[1]!;
  const adjusted = (key: keyof NonNullable<ArchmageSheet["adjustments"]>): number => sheet.adjustments?.[key] ?? 0;
  const item = (stat: ItemStat & Parameters<typeof adjusted>[0]): number => itemBonus(sheet, stat) + adjusted(stat);
  const extra = (stat: Stat): number => sheetBonus(sheet, stat);

  const armor = numbers && numbers.ac[ARMORS.indexOf(sheet.armor || numbers.usualArmor)]! + Number(sheet.shield);

  return {
    level,
    hp:
      overrides.hp ??
      (numbers &&
        Math.max(
          1,
          (numbers.hp + adjusted("baseHp") + mod("con")) * HP_MULTIPLIERS[hpLevelOf(sheet) - 1]! +
            item("hp") +
            extra("hp"),
        )),
    ac: overrides.ac ?? (armor && armor + middle("con", "dex", "wis") + level + item("ac")),
    pd: overrides.pd ?? (numbers && numbers.pd + middle("str", "con", "dex") + level + item("pd")),
    md: overrides.md ?? (numbers && numbers.md + middle("int", "wis", "cha") + level + item("md")),
    initiative: overrides.initiative ?? (numbers ? mod("dex") + level + item("initiative") + extra("initiative") : 0),
    recoveries: overrides.recoveries ?? (numbers?.recoveries ?? 8) + item("recoveries") + extra("recoveries"),
    recovery: overrides.recovery || plus(`${level}d${recoveryDieOf(sheet)}`, mod("con") * tierNumber(level)),
    attacks: [
      ...basicAttacks(sheet),
      ...powersOf(sheet).known.flatMap(({ triggers }) =>
        triggers.flatMap((each) => catalogueAttack(sheet, each) ?? []),
      ),
      ...sheet.powers.map((power) => asAttack(sheet, withFormulas(sheet, power))),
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

export function recoveryDieOf(sheet: ArchmageSheet): number {
  const isBrawny = sheet.class === "druid" && sheet.build && sheet.melee.ability === "str";
  return sheetBonus(sheet, "recoveryDie") || (isBrawny ? 10 : sheet.class ? CLASSES[sheet.class].recoveryDie : 8);
}

type ItemStat = keyof NonNullable<Patch["gives"]>;

/** Only the best item bonus to a stat counts. A typed bonus to spells helps both kinds. */
export function itemBonus(sheet: ArchmageSheet, stat: ItemStat): number {
  const typed = stat === "arcane" || stat === "divine" ? "spells" : stat;
  const bonuses = [
    ...sheet.gear.flatMap((item) => (item.equipped && item.stat === typed ? item.bonus : [])),
    ...powersOf(sheet).known.flatMap(({ data: { gives }, numbers }) =>
      gives?.[stat] ? numberOf(gives[stat], numbers) : [],
    ),
  ];
  return bonuses.length > 0 ? Math.max(...bonuses) : 0;
}

/** What the words of a typed power's formulas stand for. */
export function formulaNumbers(sheet: ArchmageSheet): Numbers {
  const items = (["melee", "ranged", "arcane", "divine"] as const).map((stat) => [
    `${stat}Item`,
    itemBonus(sheet, stat),
  ]);
  return { ...numbersOf(sheet), ...Object.fromEntries(items) };
}

function withFormulas(sheet: ArchmageSheet, { formulas, ...power }: Power): Power {
  if (!formulas) return power;
  const numbers = formulaNumbers(sheet);
  const sum = (formula: string, typed: string): string =>
    [formula && diceOf(formula, numbers), typed].filter(Boolean).join("+");
  return {
    ...power,
    bonus: power.bonus + numberOf(formulas.bonus || 0, numbers),
    damage: sum(formulas.damage, power.damage),
    miss: sum(formulas.miss, power.miss),
  };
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
    return drawsOnCatalogue(sheet) || sheet.companion ? { ...basic, arms: "basic" } : basic;
  });
}

function asAttack(sheet: ArchmageSheet, { ability, weapon, missLevel, ...attack }: Power): Attack {
  const { level } = sheet;
  const miss = missLevel ? String(level) : attack.miss;
  const held = attack.range === "ranged" ? "ranged" : "melee";
  const dice = [weapon && `${level}d${sheet[held].die}`, attack.damage].filter(Boolean).join("+");
  if (!ability) return { ...attack, damage: dice, miss };

  const item = itemBonus(sheet, attack.spell ? magicOf(sheet.class) : held);
  const mod = modifierOf(sheet, ability);
  return {
    ...attack,
    ...(weapon && drawsOnCatalogue(sheet) && { arms: "weapon" }),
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
  const { usage = "at-will" } =
    [...powersOf(sheet).byKey.values()].find((other) => other.name === pool && other.usage) ?? trigger;
  if (!rule) return undefined;
  const held = rule.range === "ranged" ? "ranged" : "melee";
  const isArmed = String(rule.damage).includes("weapon");
  const spell = isSpell(known.entry) && !isArmed;
  const item = spell
    ? itemBonus(sheet, magicOf(known.entry.class))
    : isArmed || rule.unarmed
      ? itemBonus(sheet, held)
      : 0;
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
          ? formulaInWords(rule.targets, numbers)
          : "",
    action: action === "interrupt" ? "free" : action,
    usage:
      trigger.on !== "use"
        ? "triggered"
        : usage === "turn" || usage === "round"
          ? "at-will"
          : usage === "once"
            ? "daily"
            : usage,
    power: key,
    alwaysHits: rule.with === undefined,
    ...((isArmed || rule.unarmed) && { arms: "weapon" }),
  };
}

/** With what its powers always add. In play, those are added with the bonuses that come and go. */
export function standingDefence(sheet: ArchmageSheet, defence: "ac" | "pd" | "md"): number | null {
  const plain = deriveProfile(sheet)[defence];
  return plain === null ? null : plain + sheetBonus(sheet, defence);
}
