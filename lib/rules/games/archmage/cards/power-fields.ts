import { DAMAGE_TYPES } from "@/content/archmage/tables";
import {
  choice,
  list,
  NAME_FIELD,
  numbers,
  only,
  options,
  section,
  text,
  toggle,
  worded,
} from "@/lib/rules/engine/forms";
import type { Field } from "@/lib/rules/engine/forms";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { DURATION_WORDS, MOMENT_WORDS, SUBJECT_WORDS } from "./describe";
import { MOMENTS, OWN_MOMENTS, TRAIT_STATS, USAGES } from "../attack-schema";
import { DEFENCES, MODIFIED_STATS, GROUP_SUBJECTS, SUBJECTS } from "../effect-schema";
import type { PlainEffect } from "../effect-schema";
import { CONDITION_NAMES, OWN_STATES, STATES } from "../requirement-schema";

const PROVISO = section(
  "Only when…",
  [
    text("only.escalation", "The escalation die is", "even, odd or 3+"),
    { key: "only.targetHp", label: "The target's hp are at most", type: "number" },
    choice("only.engagement", "The two are", ["engaged", "unengaged"], "either"),
    choice("only.above", "The natural roll is above the target's", ABILITIES, "anything"),
    { key: "only.self", label: "It is", type: "choices", options: options(OWN_STATES) },
    { key: "only.target", label: "The target is any of", type: "choices", options: options(STATES) },
  ],
  { folded: true },
);

const PLAIN_KINDS: Record<PlainEffect["kind"], string> = {
  damage: "Damage",
  halfDamage: "Half damage",
  multiply: "Double damage",
  ongoing: "Ongoing damage",
  worsen: "More ongoing damage, on a failed save",
  backlash: "Damage each time it attacks",
  condition: "Condition",
  cure: "End a condition",
  modifier: "Bonus or penalty",
  extraAttack: "Free attack",
  basicAttack: "It makes a basic attack",
  popFree: "Pop free",
  disengage: "Disengage check",
  move: "Move or teleport",
  shakeOff: "Save against an effect",
  grab: "Grab",
  engage: "Engage",
  tag: "A label of your own",
  regain: "Regain an attack's use",
  slow: "Move down in initiative",
  heal: "Healing",
  temp: "Temporary hp",
  lastGasp: "Last-gasp saves",
  loseRecovery: "Lose a recovery",
  escalation: "Change the escalation die",
  note: "Note for the referee",
};

const SCALE: Field[] = [
  worded("per", "Counts", {
    "": "once",
    escalation: "for each point of the escalation die",
    flanker: "for each ally engaged with the target",
    blow: "for each point of damage dealt",
    halfBlow: "for each two points of damage dealt",
    natural: "for each point of the natural roll",
  }),
  only({ key: "most", label: "At most so many times", type: "number" }, "per", "escalation", "flanker"),
];

/** The effects inside a save or a choice are `plain`, and hold no others. */
const effects = (label: string, plain = false): Field => ({
  key: "effects",
  label,
  type: "list",
  noun: "effect",
  blank: { kind: "condition", subject: "target", names: [], duration: "save", save: "save", stat: "attacks" },
  fields: [
    worded("kind", "Effect", plain ? PLAIN_KINDS : { ...PLAIN_KINDS, save: "Save, or else…", choice: "A choice" }),
    worded("subject", "On", Object.fromEntries(SUBJECTS.map((subject) => [subject, SUBJECT_WORDS[subject][0]]))),
    only(
      worded("pick", "Which of them", { "": "all", random: "at random", chosen: "you pick" }),
      "subject",
      ...GROUP_SUBJECTS,
    ),
    only(text("count", "How many", "1, or dice"), "pick", "random", "chosen"),
    only(text("amount", "Amount"), "kind", "damage", "ongoing", "worsen", "backlash", "heal", "temp", "slow"),
    only(text("label", "Label"), "kind", "tag"),
    only(choice("type", "Type", DAMAGE_TYPES, "untyped"), "kind", "damage", "ongoing", "backlash"),
    only(SCALE[0]!, "kind", "damage", "heal"),
    SCALE[1]!,
    only(
      worded("save", "Save", { easy: "Easy, 6+", save: "Normal, 11+", hard: "Hard, 16+" }),
      "kind",
      "ongoing",
      "save",
    ),
    only(choice("stat", "To", MODIFIED_STATS), "kind", "modifier"),
    only({ key: "bonus", label: "Amount", type: "number" }, "kind", "modifier", "escalation"),
    only({ key: "stacks", label: "Adds up so many times", type: "number" }, "kind", "modifier"),
    only(worded("duration", "Lasts", DURATION_WORDS), "kind", "condition", "modifier", "tag", "backlash"),
    only(toggle("shared", "One save ends all"), "kind", "condition", "modifier", "ongoing", "tag", "backlash"),
    only(
      {
        key: "names",
        label: "Conditions",
        type: "choices",
        options: options(CONDITION_NAMES.filter((each) => each !== "grabbed")),
      },
      "kind",
      "condition",
      "cure",
    ),
    only(text("attack", "Attack's name"), "kind", "extraAttack", "regain"),
    only(toggle("single", "One roll only"), "kind", "extraAttack"),
    only(toggle("teleports", "By teleport"), "kind", "move"),
    only(toggle("onTarget", "On the target"), "kind", "basicAttack"),
    only(toggle("onSource", "Only attacks on this creature"), "kind", "backlash"),
    only(toggle("fromAll", "From everyone"), "kind", "popFree"),
    only(text("fate", "Fate", "Such as: turned to stone"), "kind", "lastGasp"),
    only({ key: "text", label: "Text", type: "long-text" }, "kind", "note"),
    ...(plain
      ? []
      : [
          only(effects("On a failure", true), "kind", "save"),
          only(choice("chooser", "Who chooses", ["referee", "target"]), "kind", "choice"),
          only(list("options", "Options", "option", { effects: [] }, [effects("It brings", true)]), "kind", "choice"),
          PROVISO,
        ]),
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
    ...(forMonster
      ? [
          only(text("usesRolled", "Uses, if rolled", "Such as: 1d3"), "usage", "battle"),
          toggle("rests", "Not two rounds running"),
          only(toggle("onceARound", "Once a round"), "usage", "battle"),
        ]
      : []),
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
    worded("outcome", "On a", {
      hit: "hit",
      miss: "miss",
      any: "hit or miss",
      crit: "crit",
      "failed-save": "failed save",
      aftereffect: "passed save",
    }),
    only({ key: "nth", label: "Which failed save", type: "number", hint: "Empty for each" }, "outcome", "failed-save"),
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
        text("attacksRolled", "Attack rolls, if rolled", "Such as: 1d3"),
        { key: "d20s", label: "Best of how many d20s", type: "number" },
        ...(forMonster ? [] : FORMULAS),
        choice("action", "Action", ["standard", "move", "quick", "free"]),
        { key: "targets", label: "Several targets", type: "text", wide: true, hint: "Such as: 1d3 nearby enemies" },
        toggle("spell", "A spell"),
        toggle("untilSaved", "Not again until its target saves"),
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
  const moments = forMonster ? MOMENTS : OWN_MOMENTS;
  const range = choice("range", "Which attacks", ["melee", "ranged"], "any");
  const attack = text("attack", "Only with the attack named");
  const roll = [
    text("faces", "Natural roll", "even, odd, 16+, 1-5, or empty"),
    choice("outcome", "On a", ["hit", "miss", "crit"], "hit or miss"),
    range,
  ];
  const bonus = [
    choice("stat", "To", TRAIT_STATS),
    ...numbers({ bonus: "Amount" }),
    toggle("onEngaged", "On engaged enemies"),
    ...SCALE,
    range,
    attack,
    PROVISO,
  ];
  const fields: Field[] = [
    NAME_FIELD,
    worded("when", "Applies", Object.fromEntries(moments.map((moment) => [moment, MOMENT_WORDS[moment]]))),
    ...roll.map((field) => only(field, "when", "attacks", "attacked")),
    only(attack, "when", "attacks"),
    ...limits(forMonster),
    { key: "text", label: "Text", type: "long-text" },
    effects("Effects"),
    ...(forMonster
      ? [list("bonuses", "Standing bonuses", "bonus", { stat: "attacks", bonus: 2 }, bonus), PROVISO]
      : []),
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
    only(
      { key: "except", label: "Except", type: "choices", options: options([...DAMAGE_TYPES, "spells"]) },
      "type",
      "all",
    ),
  ],
};
