import { capitalised, listed } from "@/lib/words";
import { diceAt, isStatusSpell } from "./spell-effects";
import type { Ailment, Formula, Projection, SpellEffect, StatusSpell, TimedBoon } from "./spell-effects";

export const NOT_IN_SOURCE = "Its effect is not in the rules text.";

const SWAYED: Record<StatusSpell, string> = {
  polymorph: "Tries to polymorph",
  clone: "Clones",
  heal: "Heals",
  haste: "Hastes",
  slow: "Tries to slow",
  sleep: "Tries to put to sleep",
  confuse: "Tries to confuse",
  hold: "Tries to hold",
  "hold undead": "Tries to hold, if undead,",
  teleport: "Teleports away",
  "teleport undead": "Teleports away, if undead,",
  "teleport evil": "Teleports away, if evil,",
  frighten: "Tries to frighten",
  "frighten undead": "Tries to frighten, if undead,",
  "frighten evil": "Tries to frighten, if evil,",
  wake: "Wakes",
};

/** What a spell or a device does at its user's level, from the same data that is played. */
export function describeSpellEffects(effects: SpellEffect[], level: number): string {
  return effects.map((effect) => describeEffect(effect, level)).join(" ") || NOT_IN_SOURCE;
}

function describeEffect(effect: SpellEffect, level: number): string {
  const dice = (formula: Formula): string => diceAt(formula, level);
  switch (effect.does) {
    case "project":
      return describeProjection(effect, level);
    case "boon":
      return describeBoon(effect, level);
    case "heal":
      return `Heals ${dice(effect.amount)}.`;
    case "cure":
      return `Cures ${listed(effect.names.map((name) => AILMENT_WORDS[name] ?? name))}.`;
    case "lessen":
      if (!effect.halves) return `Takes ${effect.by} off ${effect.counter}.`;
      return `Halves ${effect.counter}${effect.by ? `, and takes ${effect.by} off what is left` : ""}.`;
    case "mana":
      return `Gives back ${dice(effect.amount)} mana.`;
    case "teleport":
      return `Teleports the user up to ${dice(effect.squares)} squares.`;
    case "summon":
      return `Summons ${dice(effect.count)} hostile monsters.`;
    case "earthquake":
      return `An earthquake of radius ${effect.radius} catches one monster in four, for 4d8, or 5d80 if it cannot move.`;
    case "destruction":
      return `Every monster within ${dice(effect.radius)} squares vanishes, and the user is blind for 1d10+10 rounds.`;
    case "volley":
      return `${dice(effect.shots)} shots land at random nearby, and each does ${effect.of.length > 1 ? "one of these" : "this"}. ${describeSpellEffects(effect.of.flat(), level)}`;
    case "backlash":
      return `A user who is no mage takes ${effect.amount}.`;
    case "recharge":
      return `Recharges a device, at strength ${effect.strength}.`;
    case "tap":
      return "Empties a device for mana.";
    case "disarm":
      return "Disarms a trap or a chest.";
    case "probe":
      return `Tells ${effect.roughly ? "roughly " : ""}a monster's hit points, mana and nature.`;
    case "by hand":
      return `By hand: ${effect.text}`;
    case "one of":
      return describeOutcomes(effect, level);
  }
}

const AILMENT_WORDS: Partial<Record<Ailment, string>> = { blind: "blindness", confused: "confusion", afraid: "fear" };
const MOST_OUTCOMES_TOLD = 6;

function describeOutcomes({ of, repeats }: SpellEffect & { does: "one of" }, level: number): string {
  const outcomes = [...new Set(of.map((each) => (each.length > 0 ? describeSpellEffects(each, level) : "Nothing.")))];
  if (outcomes.length > MOST_OUTCOMES_TOLD) return `Does one of ${of.length} things, at random.`;
  return `At random, one of these. ${outcomes.join(" Or: ")}${repeats ? ` It acts again one time in ${repeats}.` : ""}`;
}

function describeBoon({ name, turns, again, rogue }: TimedBoon, level: number): string {
  const ifRunning =
    again === "replaces"
      ? ", in place of any left"
      : again === "cancels"
        ? ". A second use calls it off"
        : again
          ? `, or ${diceAt(again, level)} more if it is running`
          : "";
  return `${capitalised(name)} for ${diceAt(turns, level)} rounds${ifRunning}.${rogue ? ` A rogue gets ${rogue.turns}, or ${rogue.again} more.` : ""}`;
}

function describeProjection({ kind, power, shape, radius, width, beams, centred }: Projection, level: number): string {
  const size = radius === undefined ? "" : diceAt(radius, level);
  const round = `those in a ${shape} of radius ${size}${centred ? " around the user" : ""}`;
  const whom = {
    bolt: "one monster",
    beam: "those along a line",
    near: "those next to the user",
    sight: "every monster in sight",
    arc: `those in a ${width}° arc, ${size} squares long`,
    ball: round,
    cloud: round,
    sphere: round,
  }[shape];
  const strength = diceAt(power, level);
  const chance = beams ? Number(diceAt(beams, level)) : 0;
  const beaming = chance > 0 ? `, or along a line ${chance}% of the time` : "";
  if (!isStatusSpell(kind)) return `Does ${strength} ${kind} damage to ${whom}${beaming}.`;
  return `${SWAYED[kind]} ${whom}${strength === "0" ? "" : `, at power ${strength}`}.`;
}
