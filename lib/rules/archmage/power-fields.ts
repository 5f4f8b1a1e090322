import { choice, NAME_FIELD, numbers, only, options, section, text, toggle, worded } from "../forms";
import type { Field } from "../forms";
import { ABILITIES } from "../schemas";
import { DURATION_WORDS } from "./describe";
import { CONDITION_NAMES, DAMAGE_TYPES, DEFENCES, MODIFIED_STATS, SUBJECTS, USAGES } from "./vocabulary";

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

export function attackFields(forMonster: boolean): Field[] {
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
