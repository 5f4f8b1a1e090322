import { explainDice } from "./explain";
import { oddsOf } from "./odds";
import { parseDice } from "./parse";

/** The odds of typed dice and what they mean, as JSON. It is text, since a million outcomes are slow to pass between threads. */
export function oddsAsJson(dice: string): string {
  const { tree } = parseDice(dice);
  return JSON.stringify({ ...oddsOf(tree), meaning: explainDice(tree) });
}
