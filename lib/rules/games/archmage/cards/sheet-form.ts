import { ARMORS, ITEM_STATS } from "@/content/archmage/tables";
import {
  choice,
  gearSection,
  NAME_FIELD,
  NOTES_FIELD,
  numbers,
  options,
  section,
  text,
  toggle,
} from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { attackFields, blankAttack, resistances, traits } from "./power-fields";
import { POTION_TIERS } from "../characters/recoveries";
import { ADVANCES, CLASS_NAMES, RELATIONSHIPS } from "../characters/sheet";

const weapon = (key: string, label: string): Field[] => [
  text(`${key}.name`, label),
  { key: `${key}.die`, label: "Its die", type: "number" },
  choice(`${key}.ability`, "Its ability", ABILITIES),
  toggle(`${key}.missDamage`, "Miss deals level"),
];

const points: Field = { key: "points", label: "Points", type: "number" };

export const STORY_FIELDS: Field[] = [
  { key: "uniqueThing", label: "One unique thing", type: "long-text" },
  {
    key: "backgrounds",
    label: "Backgrounds",
    type: "list",
    noun: "background",
    blank: { points: 4 },
    fields: [NAME_FIELD, points],
  },
  {
    key: "icons",
    label: "Icon relationships",
    type: "list",
    noun: "icon",
    blank: { relationship: "positive", points: 1 },
    fields: [NAME_FIELD, choice("relationship", "Relationship", RELATIONSHIPS), points],
  },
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
    "Adjustments",
    numbers({
      "adjustments.baseHp": "Base hit points",
      "adjustments.hp": "More hit points",
      "adjustments.ac": "More AC",
      "adjustments.pd": "More PD",
      "adjustments.md": "More MD",
      "adjustments.initiative": "More initiative",
      "adjustments.recoveries": "More recoveries",
    }),
    { hint: "These are added to what is worked out, so the numbers still rise with the level.", folded: true },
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
      ...STORY_FIELDS,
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
  gearSection(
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
          NAME_FIELD,
          choice("stat", "Bonus to", ITEM_STATS, "nothing"),
          { key: "bonus", label: "Bonus", type: "number" },
          toggle("equipped", "In use"),
          { key: "text", label: "Text", type: "long-text" },
        ],
      },
    ],
    { folded: true },
  ),
  NOTES_FIELD,
];
