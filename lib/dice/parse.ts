import { refuse } from "@/lib/refusal";
import { readModifiers, readSelection } from "./modifiers";
import { Scanner } from "./scanner";
import { DICE_LIMITS } from "./tree";
import type { DiceExpression, DiceTree, Operator, Pool } from "./tree";

const CLOSERS: Record<string, string> = { "(": ")", "{": "}" };

/** Reads dice notation, or refuses with the cause. */
export function parseDice(input: string): DiceExpression {
  if (input.length > DICE_LIMITS.text) refuse(`Dice can be at most ${DICE_LIMITS.text} characters long.`);
  const source = input
    .trim()
    .replace(/^(?:\/(?:r|roll|gmroll)|!(?:r|roll))\s+/i, "")
    .replace(/^\[\[(.*)\]\]$/, "$1")
    .replace(/[−–—]/g, "-")
    .replaceAll("×", "*");
  if (!source.trim()) refuse("Say which dice to roll, as in 2d6+1.");

  const parser = new Parser(source);
  const tree = parser.expression(0);
  parser.advantage();
  const text = source.slice(0, parser.position).trim();
  return { text, tree, note: parser.note() };
}

class Parser extends Scanner {
  private readonly pools: Pool[] = [];
  private dice = 0;

  expression(depth: number): DiceTree {
    return this.chain(/\s*([+-])/y, () => this.chain(/\s*([*/])/y, () => this.factor(depth)));
  }

  /** Avrae's trailing `adv` and `dis` turn the first d20 into two. */
  advantage(): void {
    const word = this.take(/\s+(adv|dis)(?:advantage)?(?!\S)/iy)?.[1]?.toLowerCase();
    if (!word) return;
    const d20 = this.pools.find((pool) => pool.sides === 20 && pool.count === 1 && !pool.select);
    if (!d20) refuse(`"${word}" needs a single d20 to roll twice.`);
    d20.count = 2;
    d20.select = { action: "keep", end: word === "adv" ? "highest" : "lowest", count: 1 };
  }

  note(): string {
    const rest = this.rest.trim();
    if (rest.startsWith("#")) return rest.slice(1).trim();
    if (rest === "") return "";
    // A stray modifier or a second roll must not pass as a harmless note.
    const looksLikeDice = /^(?:k[hl]|d[hl]|r[or]|xo?|cs|[a-z]{1,3}[<>=]*\d+\S*)(?!\S)/i.test(rest);
    if (!/^\s+\p{L}/u.test(this.rest) || looksLikeDice) {
      refuse(`"${rest}" does not fit after "${this.text.slice(0, this.position).trim()}". Put # before a note.`);
    }
    return rest;
  }

  private chain(operators: RegExp, operand: () => DiceTree): DiceTree {
    let left = operand();
    for (let match = this.take(operators); match; match = this.take(operators)) {
      left = { kind: "sum", operator: match[1] as Operator, left, right: operand() };
    }
    return left;
  }

  private factor(depth: number): DiceTree {
    const signs = this.take(/[\s+-]*/y)?.[0] ?? "";
    let term = this.pool() ?? this.number() ?? this.brackets(depth) ?? this.unexpected();
    const label = this.take(/\s*\[([^[\]]*)\]/y);
    if (label) term = { kind: "label", term, label: label[1]?.trim() ?? "" };
    return signs.split("-").length % 2 === 0 ? { kind: "negate", term } : term;
  }

  private pool(): Pool | null {
    const match = this.take(/(\d*)d(\d+|%|f)/iy);
    if (!match) return null;
    const fudge = match[2]?.toLowerCase() === "f";
    const sides = fudge ? 3 : match[2] === "%" ? 100 : Number(match[2]);
    if (sides < 1 || sides > DICE_LIMITS.sides) refuse(`A die has from 1 to 10,000 sides, not ${match[2]}.`);
    const pool: Pool = { kind: "pool", count: Number(match[1] || 1), sides, fudge };
    this.dice += pool.count;
    if (this.dice > DICE_LIMITS.dice) refuse("That is too many dice: one roll holds at most 1,000.");
    readModifiers(this, pool);
    this.pools.push(pool);
    return pool;
  }

  private number(): DiceTree | null {
    const match = this.take(/\d+/y);
    if (!match) return null;
    if (Number(match[0]) > DICE_LIMITS.number) refuse(`${match[0]} is too large: the limit is 1,000,000,000.`);
    return { kind: "number", value: Number(match[0]) };
  }

  private brackets(depth: number): DiceTree | null {
    const opener = this.take(/[({]/y)?.[0];
    if (!opener) return null;
    if (depth >= DICE_LIMITS.nesting) refuse(`Brackets can be at most ${DICE_LIMITS.nesting} levels deep.`);
    const terms = [this.expression(depth + 1)];
    while (this.take(/\s*,/y)) terms.push(this.expression(depth + 1));
    if (this.take(/\s*([)}])/y)?.[1] !== CLOSERS[opener]) refuse(`A "${opener}" has no "${CLOSERS[opener]}".`);
    const select = readSelection(this);
    if (select && terms.length === 1) refuse("Keep and drop go on the dice (4d6kh3) or on a list ({1d6,1d8}kh).");
    return select ? { kind: "group", terms, select } : { kind: "group", terms };
  }

  private unexpected(): never {
    if (this.rest.startsWith("@")) refuse("Variables such as @prof have no value here. Write the number.");
    if (this.rest === "") refuse(`"${this.text}" ends where a number or dice should follow.`);
    return refuse(`"${this.rest}" is not dice or a number. Try something like 2d6+1.`);
  }
}
