import { compileDice } from "@/lib/dice/compile";
import type { CompiledDice } from "@/lib/dice/compile";
import { rollHandful } from "@/lib/dice/handful";
import { oddsInPlay } from "@/lib/dice/mean";
import { rollDice } from "@/lib/dice/roll";
import type { Rolled } from "@/lib/dice/roll";
import { memoizedByText } from "@/lib/memoized";
import { refuse } from "@/lib/refusal";
import type { Modifier, Roll } from "./events";
import type { CommandContext } from "./context";
import type { Combatant } from "./state";

/** Dice and modifiers against a number to reach. */
export interface Check {
  label: string;
  dice: string;
  modifiers: Modifier[];
  /** Null when nothing can succeed, or when the number is not known. */
  needs: number | null;
  /** What the number is, such as "AC". */
  against?: string;
  /** The number belongs to a creature. */
  secretNumber?: boolean;
  /** The total must be no more than the number. */
  under?: boolean;
  /** Natural rolls that settle it whatever the total. */
  failsOn?: number;
  passesFrom?: number;
}

export interface Checked {
  passed: boolean;
  /** Null when a person gave no way to tell. */
  natural: number | null;
  roll: Roll;
}

export function sumOf(modifiers: Modifier[]): number {
  let sum = 0;
  for (let index = 0; index < modifiers.length; index++) sum += modifiers[index]!.amount;
  return sum;
}

export function nonZero(modifiers: Modifier[]): Modifier[] {
  return modifiers.length === 0 || modifiers.every(isCounted) ? modifiers : modifiers.filter(isCounted);
}

function isCounted({ amount }: Modifier): boolean {
  return amount !== 0;
}

/** Adds one to the list, unless it is nothing. */
export function addModifier(modifiers: Modifier[], label: string, amount: number): void {
  if (amount !== 0) modifiers.push({ label, amount });
}

/** The same, for one whose label players must not read. */
export function addSecretModifier(modifiers: Modifier[], label: string, amount: number): void {
  if (amount !== 0) modifiers.push({ label, amount, secret: true });
}

/** Rolls for an amount. A total that a person gave is taken as it is, modifiers included. */
export function rollFor(
  play: CommandContext,
  by: Combatant | null,
  dice: string,
  label: string,
  modifiers: Modifier[] = [],
): Roll & { total: number } {
  const compiled = compileDice(dice);
  const open = by !== null && by.kind === "character";
  if (play.given !== null && "total" in play.given && compiled.tree.kind !== "number") {
    const { total } = play.given;
    play.given = null;
    return { dice: [], modifiers: [], total, open };
  }
  const rolled = throwDice(play, compiled, label);
  return {
    text: compiled.text,
    dice: rolled.dice,
    modifiers: nonZero(modifiers),
    total: rolled.total + sumOf(modifiers),
    open,
  };
}

/** For how many targets, attacks or uses there are. A total that a person gave is left for the roll that follows. */
export function rollCount(play: CommandContext, by: Combatant, dice: string, label: string): Roll & { total: number } {
  const { given } = play;
  play.given = null;
  const roll = rollFor(play, by, dice, label);
  play.given = given;
  return roll;
}

function throwDice(play: CommandContext, { tree, handful }: CompiledDice, label: string): Rolled {
  return handful === null ? rollDice(tree, play.dice, label) : rollHandful(handful, play.dice, label);
}

/** With nobody listening, the roll is given no more than its total and its modifiers. */
export function makeCheck(play: CommandContext, by: Combatant | null, check: Check): Checked {
  if (play.given !== null || play.emit !== null) return makeWitnessedCheck(play, by, check);
  const natural =
    check.dice === "d20" ? play.dice(20, check.label) : throwDice(play, compileDice(check.dice), check.label).total;
  const { modifiers } = check;
  const total = natural + sumOf(modifiers);
  return { passed: passes(check, natural, total), natural, roll: { dice: NO_DICE, modifiers, total, open: false } };
}

const NO_DICE: Roll["dice"] = [];

function makeWitnessedCheck(play: CommandContext, by: Combatant | null, check: Check): Checked {
  const { given } = play;
  const needs = {
    value: check.needs,
    label: check.against ?? "",
    secret: check.secretNumber ?? false,
    ...(check.under && { under: true as const }),
  };
  const open = by?.kind === "character";
  const bonus = sumOf(check.modifiers);
  if (given === null) {
    const { total: natural, dice } = throwDice(play, compileDice(check.dice), check.label);
    const total = natural + bonus;
    return {
      passed: passes(check, natural, total),
      natural,
      roll: { dice, modifiers: nonZero(check.modifiers), total, needs, open },
    };
  }

  play.given = null;
  const roll: Roll = { dice: [], modifiers: [], total: null, needs, open };
  if ("outcome" in given) return { passed: given.outcome === "pass", natural: null, roll };
  const possible = given.total - bonus in naturalChances(check.dice);
  if (!possible && bonus === 0 && given.total < 1) refuse(`${check.dice} cannot total ${given.total}.`);
  const natural = possible ? given.total - bonus : null;
  return { passed: passes(check, natural, given.total), natural, roll: { ...roll, total: given.total } };
}

export function passes(check: Check, natural: number | null, total: number): boolean {
  if (natural !== null && natural === check.failsOn) return false;
  if (natural !== null && natural >= (check.passesFrom ?? Infinity)) return true;
  return check.needs !== null && (check.under ? total <= check.needs : total >= check.needs);
}

export function chanceOf(check: Check): number {
  const bonus = sumOf(check.modifiers);
  let chance = 0;
  for (const [natural, share] of Object.entries(naturalChances(check.dice))) {
    if (passes(check, Number(natural), Number(natural) + bonus)) chance += share;
  }
  // Shares of a twentieth do not add up exactly in floating point.
  return Number(chance.toPrecision(14));
}

const naturalChances = memoizedByText((dice) => oddsInPlay(dice).chances);
