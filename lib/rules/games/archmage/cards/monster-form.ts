import { DAMAGE_TYPES, DIRE_FEATURES, FEAR_THRESHOLDS, STRENGTHS } from "@/content/archmage/tables";
import { choice, NAME_FIELD, numbers, options, section, text, toggle } from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { ROLES, SIZES } from "../monsters/monster";
import { attackFields, blankAttack, resistances, traits } from "./power-fields";

export const monsterForm: Field[] = [
  NAME_FIELD,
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
      toggle("evasive", "No damage from misses"),
      ...numbers({ "regeneration.amount": "Regenerates each turn", "regeneration.uses": "Regenerations in a battle" }),
      {
        key: "regeneration.stoppedBy",
        label: "Regeneration is stopped by",
        type: "choices",
        options: options(DAMAGE_TYPES),
      },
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
