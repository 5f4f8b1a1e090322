import { ARMORS, DIRE_FEATURES, FEAR_THRESHOLDS, STRENGTHS } from "@/content/archmage/tables";
import { numbers, options, section } from "../forms";
import type { Field } from "../forms";
import { ABILITIES } from "../schemas";
import { DURATION_WORDS } from "./describe";
import { ROLES, SIZES } from "./monster";
import { POTION_TIERS } from "./recoveries";
import { ADVANCES, CLASS_NAMES, ITEM_STATS, RELATIONSHIPS } from "./sheet";
import { CONDITION_NAMES, DAMAGE_TYPES, DEFENCES, MODIFIED_STATS, SUBJECTS, USAGES } from "./vocabulary";

const text = (key: string, label: string, hint?: string): Field => ({
  key,
  label,
  type: "text",
  ...(hint && { hint }),
});
const toggle = (key: string, label: string): Field => ({ key, label, type: "toggle" });
const choice = (key: string, label: string, values: readonly string[], blank?: string): Field => ({
  key,
  label,
  type: "choice",
  options: options(values, blank),
});
const worded = (key: string, label: string, words: Record<string, string>): Field => ({
  key,
  label,
  type: "choice",
  options: Object.entries(words).map(([value, shown]) => ({ value, label: shown })),
});
const only = (field: Field, key: string, ...is: string[]): Field => ({ ...field, when: { key, is } });
const name: Field = { key: "name", label: "Name", type: "text", wide: true };

const effects = (label: string): Field => ({
  key: "effects",
  label,
  type: "list",
  noun: "effect",
  blank: { kind: "condition", subject: "target", names: [], duration: "save", save: "save", stat: "attacks" },
  fields: [
    worded("kind", "Effect", {
      damage: "Damage",
      halfDamage: "Half damage",
      ongoing: "Ongoing damage",
      condition: "Condition",
      modifier: "Bonus or penalty",
      extraAttack: "Free attack",
      popFree: "Pop free",
      grab: "Grab",
      heal: "Healing",
      temp: "Temporary hp",
      lastGasp: "Last-gasp saves",
      loseRecovery: "Lose a recovery",
      note: "Note for the referee",
    }),
    choice("subject", "On", SUBJECTS),
    only(text("amount", "Amount"), "kind", "damage", "ongoing", "heal", "temp"),
    only(choice("type", "Type", DAMAGE_TYPES, "untyped"), "kind", "damage", "ongoing"),
    only(worded("save", "Save", { easy: "Easy, 6+", save: "Normal, 11+", hard: "Hard, 16+" }), "kind", "ongoing"),
    only(choice("stat", "To", MODIFIED_STATS), "kind", "modifier"),
    only({ key: "bonus", label: "Amount", type: "number" }, "kind", "modifier"),
    only(worded("duration", "Lasts", DURATION_WORDS), "kind", "condition", "modifier"),
    only(toggle("shared", "One save ends all"), "kind", "condition", "modifier", "ongoing"),
    only(
      {
        key: "names",
        label: "Conditions",
        type: "choices",
        options: options(CONDITION_NAMES.filter((each) => each !== "grabbed")),
      },
      "kind",
      "condition",
    ),
    only(text("attack", "Attack's name"), "kind", "extraAttack"),
    only(text("fate", "Fate", "Such as: turned to stone"), "kind", "lastGasp"),
    only({ key: "text", label: "Text", type: "long-text" }, "kind", "note"),
  ],
});

function limits(forMonster: boolean): Field[] {
  return [
    choice(
      "usage",
      "Usage",
      USAGES.filter((usage) => forMonster || usage !== "group"),
    ),
    only({ key: "uses", label: "Uses", type: "number" }, "usage", "battle", "daily"),
    only({ key: "uses", label: "Rounds to wait", type: "number" }, "usage", "cooldown"),
    only({ key: "uses", label: "One use for every", hint: "monsters that have it", type: "number" }, "usage", "group"),
    only({ key: "recharge", label: "Recharges on", type: "number" }, "usage", "recharge"),
    ...(forMonster ? [toggle("nastier", "Nastier special")] : []),
  ];
}

function attackFields(forMonster: boolean): Field[] {
  const derived = [
    { ...choice("ability", "Ability", ABILITIES, "none"), hint: "Adds it and your level" },
    toggle("weapon", "Adds weapon dice"),
    toggle("missLevel", "Miss deals level"),
  ];
  const line = [
    text("faces", "Natural roll", "even, odd, 16+, 1-5, or empty"),
    worded("outcome", "On a", { hit: "hit", miss: "miss", any: "hit or miss", crit: "crit" }),
    toggle("instead", "Instead"),
    ...(forMonster ? [toggle("nastier", "Nastier special")] : []),
    {
      key: "text",
      label: "Text",
      type: "text",
      wide: true,
      hint: "With no effects, it comes up under Due now",
    } as const,
    effects("Effects"),
  ];
  return [
    name,
    choice("range", "Range", ["melee", "close", "ranged"]),
    { key: "bonus", label: forMonster ? "Attack bonus" : "Extra bonus", type: "number" },
    {
      key: "defence",
      label: "Against",
      type: "choice",
      options: DEFENCES.map((value) => ({ value, label: value.toUpperCase() })),
    },
    text("damage", "Damage"),
    choice("type", "Damage type", DAMAGE_TYPES, "untyped"),
    ...(forMonster ? [] : derived),
    ...limits(forMonster),
    section(
      "More",
      [
        text("miss", "Miss damage"),
        ...numbers({ attacks: "Attack rolls", critRange: "Crit range wider by" }),
        choice("action", "Action", ["standard", "move", "quick", "free"]),
        { key: "targets", label: "Several targets", type: "text", wide: true, hint: "Such as: 1d3 nearby enemies" },
        toggle("spell", "A spell"),
        { key: "text", label: "Text", type: "long-text" },
      ],
      { folded: true },
    ),
    effects("On a hit"),
    {
      key: "lines",
      label: "Triggers",
      type: "list",
      noun: "trigger",
      blank: { faces: "16+", outcome: "hit" },
      fields: line,
    },
  ];
}

const blankAttack = { range: "melee", defence: "ac", usage: "at-will", action: "standard" };

function traits(key: string, label: string, noun: string, forMonster: boolean): Field {
  const when = {
    always: "Always",
    use: "When it is used",
    "turn-start": "Start of its turn",
    "turn-end": "End of its turn",
    staggered: "When first staggered",
    death: "At its death",
  };
  const fields: Field[] = [
    name,
    worded("when", "Applies", when),
    ...limits(forMonster),
    { key: "text", label: "Text", type: "long-text" },
    effects("Effects"),
  ];
  return { key, label, type: "list", noun, blank: { when: "always", usage: "at-will" }, fields };
}

const resistances: Field = {
  key: "resistances",
  label: "Resistances",
  type: "list",
  noun: "resistance",
  blank: { type: "fire", from: 16 },
  fields: [
    choice("type", "To", [...DAMAGE_TYPES, "weapons", "melee", "ranged", "all"]),
    { key: "from", label: "Full damage from natural", type: "number" },
  ],
};

export const monsterForm: Field[] = [
  name,
  { key: "level", label: "Level", type: "number" },
  choice("role", "Role", ROLES),
  choice("size", "Size", SIZES),
  choice("strength", "Strength", STRENGTHS, "by size"),
  text("type", "Type"),
  ...numbers({ hp: "Hit points", ac: "AC", pd: "PD", md: "MD", initiative: "Initiative" }),
  toggle("mook", "Mook"),
  { key: "attacks", label: "Attacks", type: "list", noun: "attack", blank: blankAttack, fields: attackFields(true) },
  traits("traits", "Traits", "trait", true),
  section(
    "Special rules",
    [
      {
        key: "fear",
        label: "Fear threshold",
        type: "number",
        hint: `By level from 0: ${FEAR_THRESHOLDS.join(", ")}`,
        wide: true,
      },
      ...numbers({ disengage: "Disengage bonus", direRolls: "Dire features to roll" }),
      toggle("escalates", "Adds the escalation die"),
      toggle("burrows", "Burrows"),
      toggle("mindless", "Never checks morale"),
      { key: "dire", label: "Dire features", type: "choices", options: options(DIRE_FEATURES) },
      { key: "vulnerabilities", label: "Vulnerable to", type: "choices", options: options(DAMAGE_TYPES) },
      resistances,
    ],
    { folded: true },
  ),
  { key: "description", label: "Description", type: "long-text" },
  { key: "notes", label: "Your notes", type: "long-text" },
];

export const instantForm: Field[] = [
  { key: "level", label: "Level", type: "number" },
  choice(
    "strength",
    "Strength",
    STRENGTHS.filter((each) => each !== "normal"),
    "normal",
  ),
  choice("role", "Role", [...ROLES.filter((each) => each !== "troop"), "mook"], "troop"),
];

export const variantForm: Field[] = [
  { key: "levels", label: "Levels to add", type: "number" },
  toggle("mooks", "Turn into mooks"),
  { key: "dire", label: "Dire features", type: "choices", options: options(DIRE_FEATURES) },
];

const weapon = (key: string, label: string): Field[] => [
  text(`${key}.name`, label),
  { key: `${key}.die`, label: "Its die", type: "number" },
  choice(`${key}.ability`, "Its ability", ABILITIES),
  toggle(`${key}.missDamage`, "Miss deals level"),
];

export const sheetForm: Field[] = [
  choice("class", "Class", CLASS_NAMES, "none: just the numbers"),
  { key: "level", label: "Level", type: "number" },
  text("race", "Race"),
  section(
    "Numbers",
    [
      ...numbers({
        "overrides.hp": "Hit points",
        "overrides.ac": "AC",
        "overrides.pd": "PD",
        "overrides.md": "MD",
        "overrides.initiative": "Initiative",
        "overrides.recoveries": "Recoveries",
      }),
      text("overrides.recovery", "Recovery dice"),
      { key: "overrides.meleeAttack", label: "Melee attack", type: "number" },
      text("overrides.meleeDamage", "Melee damage"),
      { key: "overrides.rangedAttack", label: "Ranged attack", type: "number" },
      text("overrides.rangedDamage", "Ranged damage"),
    ],
    { hint: "With a class, leave these empty and they are worked out. Anything that you enter wins." },
  ),
  section(
    "Abilities and arms",
    [
      ...numbers({
        "abilities.str": "Str",
        "abilities.con": "Con",
        "abilities.dex": "Dex",
        "abilities.int": "Int",
        "abilities.wis": "Wis",
        "abilities.cha": "Cha",
      }),
      choice("armor", "Armor", ARMORS, "the class's usual"),
      toggle("shield", "Shield"),
      ...weapon("melee", "Melee weapon"),
      ...weapon("ranged", "Ranged weapon"),
    ],
    { folded: true },
  ),
  section(
    "Powers",
    [
      {
        key: "powers",
        label: "Attack powers",
        type: "list",
        noun: "attack power",
        blank: blankAttack,
        fields: attackFields(false),
      },
      traits("talents", "Other powers and talents", "talent", false),
      resistances,
    ],
    { folded: true },
  ),
  section(
    "Story",
    [
      { key: "uniqueThing", label: "One unique thing", type: "long-text" },
      {
        key: "backgrounds",
        label: "Backgrounds",
        type: "list",
        noun: "background",
        blank: { points: 4 },
        fields: [name, { key: "points", label: "Points", type: "number" }],
      },
      {
        key: "icons",
        label: "Icon relationships",
        type: "list",
        noun: "icon",
        blank: { relationship: "positive", points: 1 },
        fields: [
          name,
          choice("relationship", "Relationship", RELATIONSHIPS),
          { key: "points", label: "Points", type: "number" },
        ],
      },
      {
        key: "advances",
        label: "Incremental advances",
        type: "choices",
        options: options(ADVANCES),
        hint: "Hit points and skills are applied for you",
      },
    ],
    { folded: true },
  ),
  section(
    "Gear",
    [
      { key: "coins", label: "Gold", type: "number" },
      ...numbers(Object.fromEntries(POTION_TIERS.map((tier) => [`potions.${tier}`, `Potions: ${tier}`]))),
      {
        key: "gear",
        label: "Gear and magic items",
        type: "list",
        noun: "item",
        blank: { equipped: true },
        fields: [
          name,
          choice("stat", "Bonus to", ITEM_STATS, "nothing"),
          { key: "bonus", label: "Bonus", type: "number" },
          toggle("equipped", "In use"),
          { key: "text", label: "Text", type: "long-text" },
        ],
      },
    ],
    { folded: true },
  ),
];
