// A formula is a sum of terms. A term is arithmetic, or dice such as `3d6`, `(level)d6` and `2d8*10`.
// Its words are looked up in `Numbers`: level, tier, str and the other modifiers, escalation, and a few more.

import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import { memoizedByText } from "@/lib/memoized";
import { capitalised, plus } from "@/lib/words";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Formula } from "./vocabulary";

/** What each word stands for. `weapon` stands for dice. */
export type Numbers = Readonly<Record<string, number | string>>;

const WORD = /\b[a-z]{2,}[A-Za-z]*\b(?!\()/g;
const DICE_TERM = /^(\d+|\(.*\))?d(\d+|\(.*?\))(?:\*(.+))?$/;

/** As plain dice notation, such as "3d6+4". */
export function diceOf(formula: Formula, numbers: Numbers): string {
  if (typeof formula === "number") return String(formula);
  return simplified(
    formula.replace(WORD, (word) => {
      const value = numbers[word];
      if (value === undefined) throw new Error(`"${word}" means nothing in the formula "${formula}".`);
      return typeof value === "number" && value < 0 ? `(0${value})` : String(value);
    }),
  );
}

/** For a formula with no dice in it. */
export function numberOf(formula: Formula, numbers: Numbers): number {
  const number = Number.isNaN(Number(formula)) ? Number(diceOf(formula, numbers)) : Number(formula);
  if (Number.isNaN(number)) throw new Error(`The formula "${formula}" has dice, where a number is needed.`);
  return number;
}

const simplified = memoizedByText((text): string => {
  const dice: string[] = [];
  let constant = 0;
  for (const term of termsOf(text.replaceAll(" ", ""))) {
    const [isDice, count = "1", sides = "", times = "1"] = DICE_TERM.exec(term) ?? [];
    if (!isDice) constant += arithmetic(term);
    else if (arithmetic(count) > 0 && arithmetic(times) > 0)
      dice.push(`${arithmetic(count)}d${arithmetic(sides)}${arithmetic(times) === 1 ? "" : `*${arithmetic(times)}`}`);
  }
  return dice.length > 0 ? plus(dice.join("+"), constant) : String(constant);
});

/** Splits at the signs that are outside brackets. A minus stays with its term. */
function termsOf(sum: string): string[] {
  const terms = [""];
  let depth = 0;
  for (const character of sum) {
    depth += Number(character === "(") - Number(character === ")");
    if (depth === 0 && "+-".includes(character)) terms.push(character === "-" ? "0-" : "");
    else terms[terms.length - 1] += character;
  }
  return terms.filter(Boolean);
}

function arithmetic(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  const notation = text.replace(/max\(((?:[^()]|\([^()]*\))*)\)/g, "{$1}kh");
  return rollDice(compileDice(notation).tree, () => 0, "").total;
}

const IN_WORDS: Record<string, string> = {
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, capitalised(ability)])),
  best: "your best modifier",
  slot: "its level",
  die: "weapon die",
  baseHp: "your class’s base",

  healthierAllies: "the allies with more hp than you",
  targetLevel: "its level",
  targetMaxHp: "its full hp",
  blow: "the blow",
  ownRoll: "the damage roll",
  missedDice: "each die that misses",
  targets: "their number",
  stacks: "the times it has built",
  weapon: "weapon dice",
  aim: "Str or Dex",
  might: "its modifier",
};

/** For a reader. Words that `numbers` lacks, such as the escalation die, stay as words. */
export function formulaInWords(formula: Formula, numbers: Numbers): string {
  const text = String(formula);
  if ((text.match(WORD) ?? []).every((word) => word in numbers))
    return diceOf(formula, numbers).replaceAll("*", "×").replace(/^-/, "−");
  return text
    .replace(/\((level|escalation|stacks|tier)\)d(\d+)/g, (_, word: string, sides: string) =>
      word in numbers ? `${numbers[word]}d${sides}` : `d${sides} × ${word}`,
    )
    .replace(/\(tier\)d\(die\)/, "die × tier")
    .replace(/\bmax\(2, ?tier\)/, "tier")
    .replace(/\bmax\(([^,]*), ?([^)]*)\)/g, "max($1, $2)")
    .replace(WORD, (word) => String(numbers[word] ?? IN_WORDS[word] ?? word))
    .replace(/\bmax\(([^,]*), ([^)]*)\)/g, "(the higher of $1 and $2)")
    .replace(/\* ?tier\b/g, "×tier")
    .replace(/ ?\* ?/g, " × ")
    .replace(/ ?\+ ?/g, " + ")
    .replaceAll("-", "−");
}
