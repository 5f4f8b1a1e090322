import { parseDice } from "./parse";
import type { DiceExpression } from "./tree";

const REMEMBERED = 2000;
const compiled = new Map<string, DiceExpression>();

/** `parseDice` for text that is rolled again and again, such as a stat block's damage. */
export function compileDice(text: string): DiceExpression {
  let expression = compiled.get(text);
  if (!expression) {
    if (compiled.size >= REMEMBERED) compiled.clear();
    expression = parseDice(text);
    compiled.set(text, expression);
  }
  return expression;
}
