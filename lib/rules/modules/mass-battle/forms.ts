import { MORALE_BY_TROOPS, POISON_SHIFTS, RANKS_BEHIND, STRAINS } from "@/content/mass-battle/tables";
import { keysOf } from "@/lib/json";
import { capitalised, signed } from "@/lib/words";
import { at } from "@/lib/rules/engine/cards";
import type { Action } from "@/lib/rules/engine/cards";
import { sideOf } from "@/lib/rules/engine/context";
import type { ReadContext } from "@/lib/rules/engine/context";
import type { Creature } from "@/lib/rules/engine/state";
import { choice, NAME_FIELD, numbers, section, text, toggle } from "@/lib/rules/engine/forms";
import type { Field, Option } from "@/lib/rules/engine/forms";
import { fieldsFor } from "@/lib/rules/engine/verbs/fields";
import { whyNoBreath } from "./artillery";
import { quirksOf } from "./melee";
import { hasFaced, moraleTrial } from "./morale";
import { phaseNow, unitOf, unitsIn } from "./unit-state";
import { BLAST, BREATH, CLASH, MORALE_CHECK } from "./arguments";

const labelled = (words: Record<string, string>): { options: Option[] } => ({
  options: Object.entries(words).map(([value, label]) => ({ value, label })),
});

const clashField = fieldsFor(CLASH);
const blastField = fieldsFor(BLAST);
const moraleField = fieldsFor(MORALE_CHECK);

const number = (key: string, label: string, hint?: string): Field => ({
  key,
  label,
  type: "number",
  ...(hint && { hint }),
});

const UNIT_FORM: Field[] = [
  number("hd", "Hit dice of one"),
  number("ac", "AC", "Lower is better"),
  text("damage", "Damage", "1d8, or 1d4/1d4/1d8"),
  number("thac0", "THAC0", "Empty for 20 − HD"),
  number("morale", "Morale", "Empty to work it out"),
  choice("troops", "Troops", keysOf(MORALE_BY_TROOPS)),
  choice("reach", "Weapons", keysOf(RANKS_BEHIND)),
  section(
    "Command and character",
    [
      ...numbers({ cha: "Commander's Charisma", level: "Commander's level" }),
      toggle("fighter", "Led by a fighter"),
      choice("wits", "Intelligence", ["low", "high"], "average"),
      choice("temper", "Alignment", ["chaotic", "lawful"], "neutral"),
      choice("arms", "Equipment", ["silver", "magic"], "ordinary"),
      number("save", "Saves on", "Empty for 17 − HD"),
      toggle("individual", "One individual"),
      toggle("mounted", "Mounted"),
      toggle("demihuman", "Demi-human"),
      toggle("special", "Special abilities"),
      toggle("exceptional", "Exceptional abilities"),
    ],
    { folded: true },
  ),
  section(
    "Abilities",
    [
      choice("poison", "Poison", [...keysOf(POISON_SHIFTS), "paralysing"], "none"),
      choice("paralyses", "Paralyses", ["touch", "only"], "no"),
      choice("needs", "Harmed only by", ["silver", "magic"], "anything"),
      choice("fear", "Awe or fear", ["ordinary", "great", "illusion", "divine"], "none"),
      text("breath", "Breath"),
      choice("draconian", "Draconian", ["baaz", "bozak", "kapak", "sivak"], "no"),
      toggle("drains", "Drains levels"),
      toggle("regenerates", "Regenerates"),
      toggle("undead", "Undead"),
      toggle("mindless", "Mindless"),
      { key: "quirks", label: "Situational modifiers", type: "long-text", hint: "daylight: hit -1; giants: ac -4" },
    ],
    { folded: true },
  ),
];

const foesOf = (scene: ReadContext, who: Creature): Creature[] =>
  unitsIn(scene).filter((other) => sideOf(scene, other) !== sideOf(scene, who));
const CIRCUMSTANCE_WORDS = {
  charge: "Charging",
  flank: "Flank, past shields",
  rear: "Rear",
  uphill: "Uphill",
  led: "Commander fights",
  fire: "Fire or acid",
};

const BLAST_FIELDS = [
  blastField("figures", "Figures touched"),
  blastField("near", "Of those, near", { hint: "In a line, or a cone's nearer half" }),
];

function circumstancesField(scene: ReadContext, who: Creature, key: "with" | "their-with"): Field {
  const quirks = Object.fromEntries(quirksOf(scene, who).map(({ when }) => [when, capitalised(when)]));
  return clashField(key, who.name, labelled({ ...CIRCUMSTANCE_WORDS, ...quirks }));
}

function clashAction(scene: ReadContext, who: Creature, foe: Creature, label = foe.name): Action {
  const fields = [
    clashField("contact", `${who.name}: figures in contact`, { wide: true }),
    clashField("their-contact", `${foe.name}: figures in contact`, { wide: true }),
    circumstancesField(scene, who, "with"),
    circumstancesField(scene, foe, "their-with"),
    section(
      "Other modifiers",
      [
        clashField("ar", `AR of ${who.name}`),
        clashField("shift", `Damage of ${who.name}`),
        clashField("their-ar", `AR of ${foe.name}`),
        clashField("their-shift", `Damage of ${foe.name}`),
      ],
      { folded: true },
    ),
  ];
  const values = { contact: Math.min(who.hp, 5), "their-contact": Math.min(foe.hp, 5) };
  const hint = "A closed formation adds a figure at each end, and more ranks with spears or pikes.";
  return {
    label,
    line: `${at(who)} clash ${at(foe)}`,
    rolls: true,
    form: { title: `${who.name} against ${foe.name}`, fields, values, hint },
  };
}

export function clashActions(scene: ReadContext, who: Creature): Action[] {
  return foesOf(scene, who).map((foe) => clashAction(scene, who, foe));
}

export function shootActions(scene: ReadContext, who: Creature): Action[] {
  const form = {
    title: `${who.name} shoots`,
    fields: [
      clashField("figures", "Figures shooting"),
      clashField("ar", "AR, for range"),
      clashField("shift", "Damage"),
    ],
    values: { figures: who.hp },
  };
  return foesOf(scene, who).map((foe) => ({
    label: foe.name,
    line: `${at(who)} strike ${at(foe)} missile`,
    rolls: true,
    form,
  }));
}

export function breathActions(scene: ReadContext, who: Creature): Action[] {
  if (!unitOf(scene, who).breath || whyNoBreath(scene, who, true)) return [];
  const form = {
    title: `${who.name} breathes`,
    fields: [
      ...BLAST_FIELDS,
      fieldsFor(BREATH)("with", "It is", labelled({ fire: "Fire or acid", flank: "From the flank" })),
    ],
    values: { figures: 3, near: 0 },
  };
  const how = phaseNow(scene) === "Movement" ? " passing" : "";
  return foesOf(scene, who).map((foe) => ({
    label: foe.name,
    line: `${at(who)} breathe ${at(foe)}${how}`,
    rolls: true,
    form,
  }));
}

export function fearActions(scene: ReadContext, who: Creature): Action[] {
  const fresh = ["", "divine"].includes(unitOf(scene, who).fear)
    ? []
    : foesOf(scene, who).filter((foe) => !hasFaced(foe, who) && !unitOf(scene, foe).mindless);
  return fresh.map((foe) => ({ label: foe.name, line: `${at(who)} frighten ${at(foe)}` }));
}

export function blastAction(who: Creature): Action {
  const fields = [
    blastField("dice", "Damage"),
    ...BLAST_FIELDS,
    blastField(
      "with",
      "It is",
      labelled({
        fire: "Fire or acid",
        flank: "From the flank",
        negates: "Negated by a save",
        nosave: "Without a save",
        missiles: "That many magic missiles",
      }),
    ),
  ];
  return {
    label: "Magic falls on it…",
    line: `${at(who)} blast`,
    rolls: true,
    form: { fields, values: { dice: "6d6", figures: 1 } },
  };
}

export function moraleAction(scene: ReadContext, who: Creature): Action {
  const strains = Object.fromEntries(
    keysOf(STRAINS).map((key) => [key, `${capitalised(STRAINS[key].label)} ${signed(STRAINS[key].amount)}`]),
  );
  const form = {
    fields: [moraleField("with", "Besides", labelled(strains)), moraleField("modifier", "Anything else")],
    values: {},
    hint: moraleTrial(scene, who).working,
  };
  return { label: "Check morale…", line: `${at(who)} morale`, rolls: true, form };
}

export function editAction(scene: ReadContext, who: Creature): Action {
  return {
    label: "Change its numbers…",
    line: `${at(who)} set`,
    form: { fields: UNIT_FORM, values: unitOf(scene, who), onlyChanges: true },
  };
}

export const NEW_UNITS: Action[] = [
  {
    label: "A unit from the bestiary…",
    line: "unit",
    form: {
      fields: [
        { key: "name", label: "Creature", type: "creature" },
        number("heads", "Head count"),
        choice("troops", "Troops", keysOf(MORALE_BY_TROOPS)),
        toggle("ally", "On the party's side"),
      ],
      values: { heads: 120 },
    },
  },
  {
    label: "A unit by hand…",
    line: "unit",
    form: {
      fields: [NAME_FIELD, number("figures", "Figures"), toggle("ally", "On the party's side"), ...UNIT_FORM],
      values: { figures: 12, hd: 1, ac: 7, damage: "1d6" },
    },
  },
];
