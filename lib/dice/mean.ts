import { memoizedByText } from "@/lib/memoized";
import { isRefusal } from "@/lib/refusal";
import { compileDice } from "./compile";
import { type Odds, oddsOf } from "./odds";
import { rollDice } from "./roll";
import { seededDice } from "./source";
import { Budget } from "./weights";

/** Enough for 40d20. The rules count while other tables wait, so they get less than the threads do. */
const STEPS_IN_PLAY = 500_000;

/** For the dice of a stat block or a sheet. */
export function oddsInPlay(text: string): Odds {
  return oddsOf(compileDice(text).tree, new Budget(STEPS_IN_PLAY));
}

/** For weighing one roll against another. Dice whose odds are too much to count get the average of a few rolls. */
export const meanOf = memoizedByText((text): number => {
  if (text === "") return 0;
  const { tree } = compileDice(text);
  try {
    return oddsInPlay(text).mean;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const dice = seededDice(text);
    return Array.from({ length: 20 }, () => rollDice(tree, dice, "").total).reduce((sum, total) => sum + total) / 20;
  }
});
