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
import type { Keys } from "@/lib/rules/engine/ruleset";
import type { Creature } from "@/lib/rules/engine/state";
import { onAnyone } from "@/lib/rules/engine/verbs/verbs";
import type { Verb, VerbHandler } from "@/lib/rules/engine/verbs/verbs";
import { name } from "@/lib/rules/engine/schemas";
import { oneOf, several, TARGETS, word } from "@/lib/rules/engine/verbs/arguments";
import type { Arguments, ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import type { Who } from "@/lib/rules/engine/commands";
import { blast, breatheOn } from "./artillery";
import { clash, strike } from "./melee";
import { frighten, rallyUnit, rout, settleOwedMorale, testDiscipline, testMorale } from "./morale";
import { ORDER } from "./phases";
import { unitState } from "./state";
import { asUnit, isInCommand, unitOf } from "./unit-state";
import { unitFrom } from "./unit";
import { BLAST, BREATH, CLASH, GUARDS, MORALE_CHECK, STRIKE, UNIT_ORDER } from "./arguments";

function onUnit<Declared extends Arguments>(
  summary: string,
  declared: Declared,
  deed: VerbHandler<Creature, Declared>,
): Verb {
  return onAnyone(summary, declared, (play, who, values) => deed(play, asUnit(play, who), values));
}

const unitsNamed = (play: CommandContext, targets: Who[]): Creature[] =>
  targets.map(({ id }) => asUnit(play, combatant(play, id)));

function oneUnit(play: CommandContext, targets: Who[]): Creature {
  return targets.length === 1
    ? unitsNamed(play, targets)[0]!
    : refuse("Name one unit at a time, with the figures that face it.");
}

function checkMoraleOf(play: CommandContext, who: Creature, check: ValuesOf<typeof MORALE_CHECK>): void {
  const strains = keysOf(STRAINS).flatMap((key) => (check.with.includes(key) ? STRAINS[key] : []));
  testMorale(play, who, [...settleOwedMorale(play, who), ...strains, { label: "situation", amount: check.modifier }]);
}

const { openFormation, outOfCommand, commanderKilled } = unitState;
const STATES: Record<string, (who: Creature) => void> = {
  closed: (who) => openFormation.set(who, false),
  open: (who) => openFormation.set(who, true),
  "in command": (who) => outOfCommand.set(who, false),
  "out of command": (who) => outOfCommand.set(who, true),
  leaderless: (who) => [outOfCommand, commanderKilled].forEach((flag) => flag.set(who, true)),
};

function setState(play: CommandContext, who: Creature, { state }: { state: string }): void {
  STATES[state]!(who);
  play.emit?.(seen(play, "unit-is", who, { facts: { state } }));
}

function giveOrderTo(play: CommandContext, who: Creature, { text }: ValuesOf<typeof UNIT_ORDER>): void {
  if (unitOf(play, who).mindless && !isInCommand(play, who))
    refuse(`${who.name} is mindless and out of command, so it keeps its last order.`);
  who.effects = who.effects.filter(({ what }) => what.kind !== "tag" || !what.text.startsWith(ORDER));
  addEffect(
    play,
    who,
    null,
    { kind: "tag", text: ORDER + checked(name, text.toLowerCase(), ["order"]) },
    { kind: "never" },
  );
}

export function keysIn(words: string[]): Keys {
  return Object.fromEntries(
    words.map((word) => /^([^=]*)=?(.*)$/s.exec(word)!).map(([, key, value]) => [key!.toLowerCase(), value!]),
  );
}

/** Its losses stay as they were. */
function changeUnit(play: CommandContext, who: Creature, { words }: { words: string[] }): void {
  const was = unitOf(play, who);
  const unit = unitFrom(was.name, keysIn(words), was);
  who.blockId = keepBlock(play, unit);
  play.emit?.(secret(play, "unit-changed", who, { facts: { changes: words.join(" ") } }));
  if (unit.hp === was.hp) return;
  who.maxHp = unit.hp;
  setHp(play, who, Math.max(0, who.hp + unit.hp - was.hp));
}

/** The unit's schema reads these. */
const UNIT_KEYS = several(word("key=value", "keys and their values", (said) => said));

export const BATTLE_VERBS: Record<string, Verb> = {
  strike: onUnit(
    "One side's blows. Add charge, rear, flank, uphill, led, missile, fire, ar=N, ac=N or shift=N",
    STRIKE,
    (play, who, said) => strike(play, who, oneUnit(play, said.targets), said),
  ),
  clash: onUnit("Both sides' blows together. Words that begin their- are for the target's", CLASH, (play, who, said) =>
    clash(play, who, oneUnit(play, said.targets), said),
  ),
  breathe: onUnit("Breath as artillery; near is the cone's nearer half", BREATH, (play, who, area) =>
    breatheOn(play, who, unitsNamed(play, area.targets), area),
  ),
  blast: onUnit("Magic falls on it", BLAST, blast),
  frighten: onUnit("Those within 12″ owe a check", { targets: TARGETS }, (play, who, { targets }) =>
    frighten(play, who, unitsNamed(play, targets)),
  ),
  morale: onUnit("A morale check", MORALE_CHECK, checkMoraleOf),
  discipline: onUnit("A discipline check", {}, testDiscipline),
  rally: onUnit("Tries to bring it back", {}, rallyUnit),
  rout: onUnit(
    "It routs with no check",
    {},
    (play, who) => (play.emit?.(seen(play, "unit-routs", who)), rout(play, who)),
  ),
  is: onUnit(listed(Object.keys(STATES), "or"), { state: oneOf(Object.keys(STATES), { usage: "STATE" }) }, setState),
  order: onUnit("Notes its orders, which the mindless keep", UNIT_ORDER, giveOrderTo),
  guarded: onUnit("Enemy figures stand over its fallen", GUARDS, (play, who, { figures }) => {
    unitState.guards.set(who, Math.max(0, figures));
    play.emit?.(seen(play, "unit-guarded", who, { facts: { figures: plural(unitState.guards.of(who), "figure") } }));
  }),
  set: onUnit("Changes a unit's numbers or abilities", { words: UNIT_KEYS }, changeUnit),
};
