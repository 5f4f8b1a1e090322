import { z } from "zod";
import { CHARISMA_BONUSES } from "@/content/mass-battle/tables";
import { refuse } from "@/lib/refusal";
import { capitalised, signed } from "@/lib/words";
import { breakEngagements } from "@/lib/rules/engine/combat/engagement";
import { advise, secret, seen } from "@/lib/rules/engine/events";
import type { Modifier } from "@/lib/rules/engine/events";
import { placeOf } from "@/lib/rules/engine/context";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { isAsked, NO_FACTS, suggest } from "@/lib/rules/engine/prompts/prompts";
import type { PromptKind, Question } from "@/lib/rules/engine/prompts/prompts";
import { makeCheck, nonZero, sumOf } from "@/lib/rules/engine/rolls";
import type { Check } from "@/lib/rules/engine/rolls";
import type { Creature, Facts } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { unitState } from "./state";
import { canHarm, inContact, isClosed, isInCommand, isRouting, phaseNow, roundOf, unitOf } from "./unit-state";
import { commandRadius, disciplineOf, moraleRating } from "./unit";
import type { Unit } from "./unit";

/** What the table knows of the unit's plight. */
function strainsOn(scene: ReadContext, who: Creature, rallying = false): Modifier[] {
  const unit = unitOf(scene, who);
  const lost = 1 - who.hp / unit.hp;
  const foes = inContact(scene, who);
  const when = (holds: unknown, label: string, amount: number): Modifier => ({ label, amount: holds ? amount : 0 });
  return nonZero([
    lost >= 0.75 ? when(true, "three quarters lost", -4) : when(lost >= 0.5, "half lost", -2),
    when(!rallying && !isInCommand(scene, who), "out of command", -2),
    when(unitState.lossesToMagic.of(who), "losses to magic", -1),
    when(unitState.commanderKilled.of(who), "commander killed", -1),
    when(
      foes.some((foe) => unitOf(scene, foe).undead || unitOf(scene, foe).drains),
      "touching undead or drainers",
      -3,
    ),
    when(
      foes.some((foe) => !canHarm(scene, who, foe)),
      "touching a foe that it cannot harm",
      -3,
    ),
    when(isClosed(scene, who), "closed formation", 1),
    when(
      !unitState.commanderKilled.of(who) && (rallying || isInCommand(scene, who)),
      "commander's Charisma",
      rowFor(CHARISMA_BONUSES, unit.cha).amount,
    ),
  ]);
}

export interface Trial {
  check: Check;
  working: string;
}

function trialOf(label: string, rating: number, modifiers: Modifier[]): Trial {
  const terms = nonZero(modifiers).map(({ label: why, amount }) => `${signed(amount)} ${why}`);
  return {
    check: {
      label,
      dice: "2d10",
      modifiers: [],
      needs: rating + sumOf(modifiers),
      under: true,
      against: label,
      secretNumber: true,
    },
    working: [`${capitalised(label)} ${rating}`, ...terms].join(", "),
  };
}

export function moraleTrial(scene: ReadContext, who: Creature, more: Modifier[] = [], rallying = false): Trial {
  return trialOf("morale", moraleRating(unitOf(scene, who)), [...strainsOn(scene, who, rallying), ...more]);
}

function disciplineTrial(scene: ReadContext, who: Creature): Trial {
  return trialOf("discipline", disciplineOf(unitOf(scene, who)), []);
}

function undergo(
  play: CommandContext,
  who: Creature,
  { check, working }: Trial,
  passes: string,
  fails: string,
): boolean {
  const { passed, roll } = makeCheck(play, who, check);
  play.emit?.(seen(play, passed ? passes : fails, who, { numbers: { working }, rolls: [roll] }));
  return passed;
}

function hasNoNerves(play: CommandContext, who: Creature): boolean {
  if (unitOf(play, who).mindless) play.emit?.(secret(play, "mindless", who));
  return unitOf(play, who).mindless;
}

/** Failure opens a closed formation, and routs any other. */
export function testMorale(play: CommandContext, who: Creature, more: Modifier[]): void {
  if (hasNoNerves(play, who)) return;
  const closed = isClosed(play, who);
  if (undergo(play, who, moraleTrial(play, who, more), "unit-holds", closed ? "unit-opens" : "unit-routs")) return;
  if (closed) unitState.openFormation.set(who, true);
  else rout(play, who);
}

export function rout(play: CommandContext, who: Creature): void {
  const foes = inContact(play, who);
  placeOf(play, who).broken = "fled";
  breakEngagements(play, who);
  for (const foe of foes) if (isWilful(unitOf(play, foe))) oweDiscipline(play, foe, "its foe flees");
}

export function isWilful({ wits, temper }: Unit): boolean {
  return wits === "low" || temper === "chaotic";
}

export function testDiscipline(play: CommandContext, who: Creature): void {
  if (hasNoNerves(play, who) || undergo(play, who, disciplineTrial(play, who), "unit-obeys", "unit-unruly")) return;
  for (const flag of [unitState.openFormation, unitState.outOfCommand, unitState.attackingWithoutOrders])
    flag.set(who, true);
}

export function needsRallying(scene: ReadContext, who: Creature): boolean {
  return who.status === "up" && (isRouting(scene, who) || unitState.attackingWithoutOrders.of(who));
}

export function rallyUnit(play: CommandContext, who: Creature): void {
  if (!needsRallying(play, who)) refuse(`${who.name} is neither routing nor attacking without orders.`);
  if (unitState.rallyTriedInRound.of(who) === roundOf(play)) refuse(`${who.name} has had its one try this round.`);
  if (inContact(play, who).length > 0) refuse(`${who.name} cannot rally while it is in contact with the enemy.`);
  if (phaseNow(play) !== "Rally") advise(play, who, "by the rules, rallies are tried in the Rally phase");
  unitState.rallyTriedInRound.set(who, roundOf(play));
  if (!undergo(play, who, moraleTrial(play, who, [], true), "unit-rallies", "unit-runs-on")) return;
  placeOf(play, who).broken = null;
  for (const flag of [unitState.outOfCommand, unitState.attackingWithoutOrders]) flag.set(who, false);
  unitState.ralliedInRound.set(who, roundOf(play));
}

function isSteady(scene: ReadContext, who: Creature): boolean {
  return who.status === "up" && !isRouting(scene, who) && !unitOf(scene, who).mindless;
}

function owe<Known extends Facts>(
  play: CommandContext,
  kind: PromptKind<Creature, Known>,
  who: Creature,
  facts: Known,
): void {
  if (!isSteady(play, who)) return;
  play.emit?.(secret(play, `owes-${kind.name}`, who, { facts }));
  suggest(play, kind, [who], facts);
}

export function oweMorale(play: CommandContext, who: Creature, reason: string, modifier = 0): void {
  owe(play, moraleOwed, who, { reason, modifier });
}

export function oweDiscipline(play: CommandContext, who: Creature, reason: string): void {
  if (!unitState.attackingWithoutOrders.of(who) && !isAsked(play, disciplineOwed, who, { reason }))
    owe(play, disciplineOwed, who, { reason });
}

const causeIn = ({ reason, modifier }: MoraleOwedFacts): Modifier[] => [{ label: `as ${reason}`, amount: modifier }];
const asked = (title: string, { check, working }: Trial): Question => ({ title, detail: working, check });

const moraleOwedFacts = z.object({ reason: z.string(), modifier: z.number() });
type MoraleOwedFacts = z.infer<typeof moraleOwedFacts>;

export const moraleOwed: PromptKind<Creature, MoraleOwedFacts> = {
  name: "unit-morale",
  facts: moraleOwedFacts,
  isDue: (scene, { who }) => isSteady(scene, who),
  question: (scene, { who, facts }) =>
    asked(`${who.name}: morale, as ${facts.reason}.`, moraleTrial(scene, who, causeIn(facts))),
  resolve: (play, { who, facts }) => testMorale(play, who, causeIn(facts)),
};

/** A check that is typed stands for the one that the unit has owed longest, and takes its modifier. */
export function settleOwedMorale({ table }: CommandContext, who: Creature): Modifier[] {
  const owed = table.prompts.find((prompt) => prompt.kind === moraleOwed.name && prompt.who[0] === who.id);
  table.prompts = table.prompts.filter((prompt) => prompt !== owed);
  return owed ? causeIn(moraleOwedFacts.parse(owed.facts)) : [];
}

const disciplineOwedFacts = z.object({ reason: z.string() });
type DisciplineOwedFacts = z.infer<typeof disciplineOwedFacts>;

export const disciplineOwed: PromptKind<Creature, DisciplineOwedFacts> = {
  name: "unit-discipline",
  facts: disciplineOwedFacts,
  isDue: (scene, { who }) => isSteady(scene, who) && !unitState.attackingWithoutOrders.of(who),
  question: (scene, { who, facts }) =>
    asked(`${who.name}: discipline, as ${facts.reason}.`, disciplineTrial(scene, who)),
  resolve: (play, { who }) => testDiscipline(play, who),
};

export const rallyOwed: PromptKind<Creature> = {
  name: "unit-rally",
  facts: NO_FACTS,
  isDue: (scene, { who }) =>
    phaseNow(scene) === "Rally" &&
    needsRallying(scene, who) &&
    unitState.rallyTriedInRound.of(who) !== roundOf(scene) &&
    inContact(scene, who).length === 0,
  question: (scene, { who }) =>
    asked(
      `${who.name} may rally, if within ${commandRadius(unitOf(scene, who))}″ of a commander.`,
      moraleTrial(scene, who, [], true),
    ),
  resolve: (play, { who }) => rallyUnit(play, who),
};

const FEAR_MODIFIERS = { "": 0, divine: 0, ordinary: 0, great: -1, illusion: 1 };
const GREAT_HIT_DICE = 12;

/** Each unit checks once for each source, when it first comes within range. */
export function frighten(play: CommandContext, source: Creature, victims: Creature[]): void {
  const { fear, hd } = unitOf(play, source);
  const modifier = FEAR_MODIFIERS[fear === "ordinary" && hd >= GREAT_HIT_DICE ? "great" : fear];
  for (const who of victims) {
    if (hasFaced(who, source)) advise(play, who, `has faced ${source.name} already`);
    else oweMorale(play, who, `${source.name} is within 12″`, modifier);
    unitState.facedFearOf.set(who, source.name, true);
  }
}

export function hasFaced(who: Creature, source: Creature): boolean {
  return unitState.facedFearOf.of(who, source.name);
}
