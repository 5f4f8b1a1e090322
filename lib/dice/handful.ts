import { calculate } from "./arithmetic";
import type { Rolled } from "./roll";
import type { DiceSource } from "./source";
import { DICE_LIMITS, isModified } from "./tree";
import type { DiceTree } from "./tree";

/** Plain dice of one size and a number to add, as in 2d6+3. Nearly every roll in a fight is one, and needs no tree. */
export interface Handful {
  count: number;
  sides: number;
  plus: number;
}

export function handfulIn(tree: DiceTree): Handful | null {
  if (tree.kind === "number") return { count: 0, sides: 0, plus: tree.value };
  if (tree.kind !== "sum") return diceAnd(tree, 0);
  const { left, operator, right } = tree;
  const adds = right.kind === "number" && (operator === "+" || operator === "-");
  return adds ? diceAnd(left, calculate(operator, 0, right.value)) : null;
}

function diceAnd(tree: DiceTree, plus: number): Handful | null {
  const plain = tree.kind === "pool" && !tree.fudge && !isModified(tree) && tree.count <= DICE_LIMITS.dice;
  return plain ? { count: tree.count, sides: tree.sides, plus } : null;
}

export function rollHandful({ count, sides, plus }: Handful, source: DiceSource, label: string): Rolled {
  if (count === 0) return { total: plus, dice: [] };
  let total = source(sides, label);
  // Most rolls are of one die, and a first push reserves room for seventeen.
  const dice = [{ sides, face: total, dropped: false }];
  while (dice.length < count) {
    const face = source(sides, label);
    dice.push({ sides, face, dropped: false });
    total += face;
  }
  return { total: total + plus, dice };
}
