import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { choice, NAME_FIELD, numbers, only, options, section, text, toggle, worded } from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { DURATION_WORDS } from "./describe";
import { CONDITION_NAMES, DEFENCES, MODIFIED_STATS, STATES, SUBJECTS, USAGES } from "../attack-schema";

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
      engage: "Engage",
      tag: "A label of your own",
      regain: "Regain an attack's use",
      slow: "Move down in initiative",
      heal: "Healing",
      temp: "Temporary hp",
      lastGasp: "Last-gasp saves",
      loseRecovery: "Lose a recovery",
      note: "Note for the referee",
    }),
    choice("subject", "On", SUBJECTS),
    only(text("amount", "Amount"), "kind", "damage", "ongoing", "heal", "temp", "slow"),
    only(text("label", "Label"), "kind", "tag"),
    only(choice("type", "Type", DAMAGE_TYPES, "untyped"), "kind", "damage", "ongoing"),
    only(worded("save", "Save", { easy: "Easy, 6+", save: "Normal, 11+", hard: "Hard, 16+" }), "kind", "ongoing"),
    only(choice("stat", "To", MODIFIED_STATS), "kind", "modifier"),
    only({ key: "bonus", label: "Amount", type: "number" }, "kind", "modifier"),
    only(worded("duration", "Lasts", DURATION_WORDS), "kind", "condition", "modifier", "tag"),
    only(toggle("shared", "One save ends all"), "kind", "condition", "modifier", "ongoing", "tag"),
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
    only(text("attack", "Attack's name"), "kind", "extraAttack", "regain"),
    only(toggle("fromAll", "From everyone"), "kind", "popFree"),
    only(text("fate", "Fate", "Such as: turned to stone"), "kind", "lastGasp"),
    only({ key: "text", label: "Text", type: "long-text" }, "kind", "note"),
  ],
});

const PROVISO = section(
  "Only when…",
  [
    text("only.escalation", "The escalation die is", "even, odd or 3+"),
    { key: "only.targetHp", label: "The target's hp are at most", type: "number" },
    { key: "only.self", label: "It is", type: "choices", options: options(["staggered", "unstaggered"]) },
    { key: "only.target", label: "The target is any of", type: "choices", options: options(STATES) },
  ],
  { folded: true },
);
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

const FORMULAS = [
  text("formulas.bonus", "Bonus by formula", "Such as: dex+level"),
  text("formulas.damage", "Damage by formula", "Such as: (level)d6+dex*tier"),
  text("formulas.miss", "Miss damage by formula", "Such as: level"),
];

export function attackFields(forMonster: boolean): Field[] {
  const derived = [
    { ...choice("ability", "Ability", ABILITIES, "none"), hint: "Adds it and your level" },
    toggle("weapon", "Adds weapon dice"),
    toggle("missLevel", "Miss deals level"),
  ];
  const line: Field[] = [
    text("faces", "Natural roll", "even, odd, 16+, 1-5, or empty"),
    worded("outcome", "On a", { hit: "hit", miss: "miss", any: "hit or miss", crit: "crit" }),
    toggle("instead", "Instead"),
    toggle("once", "Once a turn"),
    { key: "onHit", label: "Hits on one target", type: "number", hint: "2 for: both attacks hit" },
    ...(forMonster ? [toggle("nastier", "Nastier special")] : []),
    {
      key: "text",
      label: "Text",
      type: "text",
      wide: true,
      hint: "With no effects, it comes up under Due now",
    } as const,
    effects("Effects"),
    PROVISO,
  ];
  return [
    NAME_FIELD,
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
        { key: "d20s", label: "Best of how many d20s", type: "number" },
        ...(forMonster ? [] : FORMULAS),
        choice("action", "Action", ["standard", "move", "quick", "free"]),
        { key: "targets", label: "Several targets", type: "text", wide: true, hint: "Such as: 1d3 nearby enemies" },
        toggle("spell", "A spell"),
        { key: "text", label: "Text", type: "long-text" },
        { key: "printed", label: "As it was imported", type: "long-text" },
      ],
      { folded: true },
    ),
    PROVISO,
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

export const blankAttack = { range: "melee", defence: "ac", usage: "at-will", action: "standard" };

export function traits(key: string, label: string, noun: string, forMonster: boolean): Field {
  const when = {
    always: "Always",
    use: "When it is used",
    "turn-start": "Start of its turn",
    "turn-end": "End of its turn",
    staggered: "When first staggered",
    death: "At its death",
  };
  const fields: Field[] = [
    NAME_FIELD,
    worded("when", "Applies", when),
    ...limits(forMonster),
    { key: "text", label: "Text", type: "long-text" },
    effects("Effects"),
  ];
  return { key, label, type: "list", noun, blank: { when: "always", usage: "at-will" }, fields };
}

export const resistances: Field = {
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
