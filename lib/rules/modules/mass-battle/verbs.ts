import { STRAINS } from "@/content/mass-battle/tables";
import { keysOf } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { listed, plural } from "@/lib/words";
import { addEffect } from "@/lib/rules/engine/combat/effects";
import { secret, seen } from "@/lib/rules/engine/events";
import { setHp } from "@/lib/rules/engine/combat/hit-points";
import { combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { keepBlock } from "@/lib/rules/engine/roster/roster";
import type { Keys, Verb, VerbCall } from "@/lib/rules/engine/ruleset";
import type { Creature } from "@/lib/rules/engine/state";
import { onAnyone, said, whole } from "@/lib/rules/engine/verbs/verbs";
import { name } from "@/lib/rules/engine/schemas";
import { blast, breatheOn } from "./artillery";
import { clash, strike } from "./melee";
import { frighten, rallyUnit, rout, testDiscipline, testMorale } from "./morale";
import { Options } from "./options";
import { ORDER } from "./phases";
import { unitState } from "./state";
import { asUnit, isInCommand, unitOf } from "./unit-state";
import { unitFrom } from "./unit";

function onUnit(
  usage: string,
  summary: string,
  deed: (play: CommandContext, who: Creature, call: VerbCall) => void,
): Verb {
  return onAnyone(usage, summary, (play, who, call) => deed(play, asUnit(play, who), call));
}

const unitsNamed = (play: CommandContext, { targets }: VerbCall): Creature[] =>
  targets.map(({ id }) => asUnit(play, combatant(play, id)));

function oneUnit(play: CommandContext, call: VerbCall): Creature {
  return call.targets.length === 1
    ? unitsNamed(play, call)[0]!
    : refuse("Name one unit at a time, with the figures that face it.");
}

function checkMoraleOf(play: CommandContext, who: Creature, { words }: VerbCall): void {
  const options = new Options(words).only(["modifier", ...keysOf(STRAINS)]);
  const strains = keysOf(STRAINS)
    .filter((key) => options.has(key))
    .map((key) => STRAINS[key]);
  testMorale(play, who, [...strains, { label: "situation", amount: options.number("modifier") ?? 0 }]);
}

const { openFormation, outOfCommand, commanderKilled } = unitState;
const STATES: Record<string, (who: Creature) => void> = {
  closed: (who) => openFormation.set(who, false),
  open: (who) => openFormation.set(who, true),
  "in command": (who) => outOfCommand.set(who, false),
  "out of command": (who) => outOfCommand.set(who, true),
  leaderless: (who) => [outOfCommand, commanderKilled].forEach((flag) => flag.set(who, true)),
};

function setState(play: CommandContext, who: Creature, call: VerbCall): void {
  const state = said(call);
  if (!Object.hasOwn(STATES, state)) refuse(`A unit is ${listed(Object.keys(STATES), "or")}.`);
  STATES[state]!(who);
  play.emit?.(seen(play, "unit-is", who, { facts: { state } }));
}

function giveOrderTo(play: CommandContext, who: Creature, call: VerbCall): void {
  if (unitOf(play, who).mindless && !isInCommand(play, who))
    refuse(`${who.name} is mindless and out of command, so it keeps its last order.`);
  who.effects = who.effects.filter(({ what }) => what.kind !== "tag" || !what.text.startsWith(ORDER));
  addEffect(play, who, null, { kind: "tag", text: ORDER + checked(name, said(call), ["order"]) }, { kind: "never" });
}

export function keysIn(words: string[]): Keys {
  return Object.fromEntries(
    words.map((word) => /^([^=]*)=?(.*)$/s.exec(word)!).map(([, key, value]) => [key!.toLowerCase(), value!]),
  );
}

/** Its losses stay as they were. */
function changeUnit(play: CommandContext, who: Creature, { words }: VerbCall): void {
  const was = unitOf(play, who);
  const unit = unitFrom(was.name, keysIn(words), was);
  who.blockId = keepBlock(play, unit);
  play.emit?.(secret(play, "unit-changed", who, { facts: { changes: words.join(" ") } }));
  if (unit.hp === was.hp) return;
  who.maxHp = unit.hp;
  setHp(play, who, Math.max(0, who.hp + unit.hp - was.hp));
}

export const BATTLE_VERBS: Record<string, Verb> = {
  strike: onUnit(
    "WHO strike TARGET figures=N",
    "One side's blows. Give contact=N in place of figures, and charge, rear, flank, uphill, led, missile, fire, ar=N, ac=N or shift=N",
    (play, who, call) => strike(play, who, oneUnit(play, call), call.words),
  ),
  clash: onUnit(
    "WHO clash TARGET contact=N",
    "Both sides' blows together. Words that begin their- are for the target's",
    (play, who, call) => clash(play, who, oneUnit(play, call), call.words),
  ),
  breathe: onUnit(
    "WHO breathe TARGET figures=N",
    "Breath as artillery. Add near=N for the cone's nearer half, and flank, fire, split or passing",
    (play, who, call) => breatheOn(play, who, unitsNamed(play, call), call.words),
  ),
  blast: onUnit(
    "WHO blast DICE figures=N",
    "Magic falls on it. Add near=N, flank, fire, acid, nosave, negates or missiles",
    (play, who, { words }) => blast(play, who, words),
  ),
  frighten: onUnit("WHO frighten TARGETS", "Those within 12″ owe a check", (play, who, call) =>
    frighten(play, who, unitsNamed(play, call)),
  ),
  morale: onUnit("WHO morale [+N] [rear] [repulsed] [backed]", "A morale check", checkMoraleOf),
  discipline: onUnit("WHO discipline", "A discipline check", testDiscipline),
  rally: onUnit("WHO rally", "Tries to bring it back", rallyUnit),
  rout: onUnit(
    "WHO rout",
    "It routs with no check",
    (play, who) => (play.emit?.(seen(play, "unit-routs", who)), rout(play, who)),
  ),
  is: onUnit("WHO is STATE", listed(Object.keys(STATES), "or"), setState),
  order: onUnit("WHO order TEXT", "Notes its orders, which the mindless keep", giveOrderTo),
  guarded: onUnit("WHO guarded N", "Enemy figures stand over its fallen", (play, who, call) => {
    unitState.guards.set(who, Math.max(0, whole(call, "the number of enemy figures")));
    play.emit?.(seen(play, "unit-guarded", who, { facts: { figures: plural(unitState.guards.of(who), "figure") } }));
  }),
  set: onUnit("WHO set key=value…", "Changes a unit's numbers or abilities", changeUnit),
};
