import { memoizedByText } from "@/lib/memoized";
import { handfulIn } from "./handful";
import type { Handful } from "./handful";
import { parseDice } from "./parse";
import type { DiceExpression } from "./tree";

export interface CompiledDice extends DiceExpression {
  /** Null for anything but the plainest rolls. */
  handful: Handful | null;
}

/** `parseDice` for text that is rolled again and again, such as a stat block's damage. */
export const compileDice = memoizedByText((typed): CompiledDice => {
  const { text, tree, note } = parseDice(typed);
  return { text, tree, note, handful: handfulIn(tree) };
});
