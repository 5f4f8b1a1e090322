import { memoizedByText } from "@/lib/memoized";
import { isRefusal } from "@/lib/refusal";
import { compileDice } from "./compile";
import { oddsOf } from "./odds";
import { rollDice } from "./roll";
import { seededDice } from "./source";

/** For weighing one roll against another. Dice whose odds are too much to count get the average of a few rolls. */
export const meanOf = memoizedByText((text): number => {
  if (text === "") return 0;
  const { tree } = compileDice(text);
  try {
    return oddsOf(tree).mean;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const dice = seededDice(text);
    return Array.from({ length: 20 }, () => rollDice(tree, dice, "").total).reduce((sum, total) => sum + total) / 20;
  }
});
