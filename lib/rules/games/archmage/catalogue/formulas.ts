// A formula is a sum of terms. A term is arithmetic, or dice such as `3d6`, `(level)d6` and `2d8*10`.
// `[1 1 2 …]` stands for the number that is at the character's level, and `byTier(4,10,25)` for that of an item's tier.
// Its words are looked up in `Numbers`: level, tier, str and the other modifiers, escalation, and a few more.

import { compileDice } from "@/lib/dice/compile";
import { rollDice } from "@/lib/dice/roll";
import { memoizedByText } from "@/lib/memoized";
import { capitalised, plus } from "@/lib/words";
import { ABILITIES, dice } from "@/lib/rules/engine/schemas";
import type { Formula } from "./vocabulary";

/** What each word stands for. `weapon` stands for dice. */
export type Numbers = Readonly<Record<string, number | string>>;

const WORD = /\b[a-z]{2,}[A-Za-z]*\b(?!\()/g;
const DICE_TERM = /^(\d+|\(.*\))?d(\d+|\(.*?\))(?:\*(.+))?$/;

/** As plain dice notation, such as "3d6+4". */
export function diceOf(formula: Formula, numbers: Numbers): string {
  if (typeof formula === "number") return String(formula);
  return simplified(
    atLevel(formula, numbers).replace(WORD, (word) => {
      const value = numbers[word];
      if (value === undefined) throw new Error(`"${word}" means nothing in the formula "${formula}".`);
      return typeof value === "number" && value < 0 ? `(0${value})` : String(value);
    }),
  );
}

/** With no character, a list by level gives its first. */
function atLevel(formula: string, { level = 1, plus: tier = 1 }: Numbers): string {
  return formula
    .replace(/\[([\d ]+)\]/g, (_, list: string) => list.split(" ")[Number(level) - 1]!)
    .replace(/byTier\(([\d,]+)\)/g, (_, list: string) => list.split(",")[Number(tier) - 1]!);
}

/** For a formula with no dice in it. */
export function numberOf(formula: Formula, numbers: Numbers): number {
  const number = Number.isNaN(Number(formula)) ? Number(diceOf(formula, numbers)) : Number(formula);
  if (Number.isNaN(number)) throw new Error(`The formula "${formula}" has dice, where a number is needed.`);
  return number;
}

/** The words that a sheet gives a value to, whatever is happening. */
const SHEET_WORDS = [
  ...ABILITIES,
  ..."best level tier die rangedDie meleeItem rangedItem arcaneItem divineItem".split(" "),
];

/** Whether it gives dice that can be rolled, for a first-level sheet and a tenth. */
export function isSheetFormula(formula: string): boolean {
  const isRollable = (level: number): boolean => {
    const numbers = { ...Object.fromEntries(SHEET_WORDS.map((word) => [word, 4])), level };
    return dice.safeParse(diceOf(formula, numbers)).success;
  };
  try {
    return formula === "" || (isRollable(1) && isRollable(10));
  } catch {
    return false;
  }
}

const simplified = memoizedByText((text): string => {
  const rolled: string[] = [];
  let constant = 0;
  for (const term of termsOf(text.replaceAll(" ", ""))) {
    const [isDice, count = "1", sides = "", times = "1"] = DICE_TERM.exec(term) ?? [];
    if (!isDice) constant += arithmetic(term);
    else if (arithmetic(count) > 0 && arithmetic(times) > 0)
      rolled.push(`${arithmetic(count)}d${arithmetic(sides)}${arithmetic(times) === 1 ? "" : `*${arithmetic(times)}`}`);
  }
  return rolled.length > 0 ? plus(rolled.join("+"), constant) : String(constant);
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
  // The innermost bracket goes first, so that `max` and `min` can nest.
  const [inner, name, among = ""] = /(max|min)?\(([^()]*)\)/.exec(text) ?? [];
  if (!inner) return rollDice(compileDice(text.replaceAll("[", "(").replaceAll("]", ")")).tree, () => 0, "").total;
  const value = Math[name === "min" ? "min" : "max"](...among.split(",").map(arithmetic));
  return arithmetic(text.replace(inner, value < 0 ? `[0${value}]` : String(value)));
}

const IN_WORDS: Record<string, string> = {
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, capitalised(ability)])),
  best: "your best modifier",
  slot: "its level",
  die: "weapon die",
  baseHp: "your class’s base",
  hpTimes: "your level’s multiplier",
  plus: "its bonus",
  felled: "those that fall",
  recoveriesSpent: "the recoveries spent",
  ownHp: "all your hit points",
  targetRecoveryDie: "their recovery die",
  targetHeads: "its mooks",
  carried: "those that you carry",
  heldBonus: "its own bonus",
  armorBonus: "its own bonus",
  targetMd: "its MD",
  ...Object.fromEntries(["melee", "ranged", "arcane", "divine"].map((use) => [`${use}Item`, `${use} item bonus`])),
  ownPd: "your PD",
  rangedDie: "weapon die",
  ownBonus: "your own bonus",
  ownMiss: "your miss damage",
  ownRecovery: "your average recovery",
  recoveryRoll: "an average recovery",
  recoveryDie: "recovery die",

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
  const text = atLevel(String(formula), numbers);
  if ((text.match(WORD) ?? []).every((word) => word in numbers))
    return diceOf(formula, numbers).replaceAll("*", "×").replace(/^-/, "−");
  return text
    .replace(/\+0\b|-0\b|^0\+/g, "")
    .replace(/(\w+)-max\(con,0\)/, "$1 (less a Con above 0)")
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
