import type { Argument } from "@/lib/rules/engine/verbs/arguments";
import {
  anywhere,
  change,
  freeText,
  integer,
  keyed,
  oneOf,
  optional,
  several,
  TARGET,
  word,
} from "@/lib/rules/engine/verbs/arguments";
import { keysOf } from "@/lib/json";
import { STRAINS } from "@/content/mass-battle/tables";

const amount = (what: string, least = -99): Argument<number | undefined> =>
  keyed(optional(integer(what, least, 999), undefined));
const unlisted = <Value>(argument: Argument<Value>): Argument<Value> => ({ ...argument, usage: "" });
const MODIFIER = anywhere(optional(change("the modifier", 999), 0));

/** A unit's quirks add words of their own, so the rule checks these. */
const CIRCUMSTANCE = word("CIRCUMSTANCE", "a circumstance, such as charge", (said) => said);

export const STRIKE = {
  targets: TARGET,
  figures: amount("the figures", 1),
  contact: amount("the figures in contact", 1),
  ar: unlisted(amount("the change to AR")),
  ac: unlisted(amount("the change to AC")),
  shift: unlisted(amount("the change to damage")),
  modifier: unlisted(MODIFIER),
  with: several(CIRCUMSTANCE),
};

/** In a clash, this begins the words that are about the target's blows. */
export const THEIR = "their-";

export const CLASH = {
  ...STRIKE,
  "their-figures": unlisted(STRIKE.figures),
  "their-contact": unlisted(STRIKE.contact),
  "their-ar": STRIKE.ar,
  "their-ac": STRIKE.ac,
  "their-shift": STRIKE.shift,
  "their-modifier": keyed(STRIKE.modifier),
  "their-with": unlisted(STRIKE.with),
};

const AREA = { figures: amount("the figures touched", 1), near: amount("the figures that are near", 0) };
const AREA_WORDS = ["flank", "fire", "acid", "nosave", "negates"] as const;

export const BREATH = { targets: TARGET, ...AREA, with: several(oneOf([...AREA_WORDS, "split", "passing"])) };

export const BLAST = {
  dice: word("DICE", "the damage and the figures touched, as in: blast 6d6 figures=2", (said) => said),
  ...AREA,
  with: several(oneOf([...AREA_WORDS, "missiles"])),
};

export const MORALE_CHECK = { modifier: MODIFIER, with: several(oneOf(keysOf(STRAINS))) };
export const UNIT_ORDER = { text: freeText("TEXT") };
export const GUARDS = { figures: integer("the number of enemy figures", -999, 999) };
