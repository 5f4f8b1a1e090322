import { calculate } from "./arithmetic";
import { EXPLOSION_DEPTH, poolWeights } from "./pool-odds";
import { kept } from "./tree";
import type { DiceTree, Selection } from "./tree";
import { addWeight, Budget, certain, combined, relabelled, ratio, totalWeight } from "./weights";
import type { Weights } from "./weights";

export interface Odds {
  min: number;
  /** Null when exploding dice leave no ceiling. */
  max: number | null;
  mean: number;
  chances: Record<string, number>;
  /** Present when dice explode: longer runs than this are counted as stopping there. */
  explosionDepth?: number;
}

export function oddsOf(tree: DiceTree, budget?: Budget): Odds {
  const weights = [...weightsOf(tree, budget)].sort(([a], [b]) => a - b);
  const total = totalWeight(new Map(weights));
  const weightedSum = weights.reduce((sum, [outcome, weight]) => sum + BigInt(outcome) * weight, 0n);
  const endless = explodes(tree);
  return {
    min: weights[0]![0],
    max: endless ? null : weights.at(-1)![0],
    mean: ratio(weightedSum, total),
    chances: Object.fromEntries(weights.map(([outcome, weight]) => [outcome, ratio(weight, total)])),
    ...(endless && { explosionDepth: EXPLOSION_DEPTH }),
  };
}

export function weightsOf(tree: DiceTree, budget = new Budget()): Weights {
  switch (tree.kind) {
    case "number":
      return certain(tree.value);
    case "negate":
      return relabelled(weightsOf(tree.term, budget), (outcome) => 0 - outcome);
    case "label":
      return weightsOf(tree.term, budget);
    case "pool":
      return poolWeights(tree, budget);
    case "sum": {
      const join = (a: number, b: number): number => calculate(tree.operator, a, b);
      return combined(weightsOf(tree.left, budget), weightsOf(tree.right, budget), join, budget);
    }
    case "group": {
      const terms = tree.terms.map((term) => weightsOf(term, budget));
      if (tree.select) return selectedWeights(terms, tree.select, budget);
      return terms.reduce((total, term) => combined(total, term, (a, b) => calculate("+", a, b), budget));
    }
  }
}

/** The terms differ, so this carries each possible hand of kept totals from one term to the next. */
function selectedWeights(terms: Weights[], select: Selection, budget: Budget): Weights {
  const { end, count } = kept(select, terms.length);
  const cards = (hand: string): number[] => (hand ? hand.split(",").map(Number) : []);
  let hands = new Map([["", 1n]]);
  for (const term of terms) {
    budget.spend(hands.size * term.size * (10 + count));
    const next = new Map<string, bigint>();
    for (const [hand, handWeight] of hands) {
      for (const [outcome, weight] of term) {
        const ranked = [...cards(hand), outcome].sort((a, b) => (end === "highest" ? b - a : a - b));
        addWeight(next, ranked.slice(0, count).join(), handWeight * weight);
      }
    }
    hands = next;
  }
  const result: Weights = new Map();
  for (const [hand, weight] of hands)
    addWeight(
      result,
      cards(hand).reduce((sum, card) => calculate("+", sum, card), 0),
      weight,
    );
  return result;
}

function explodes(tree: DiceTree): boolean {
  switch (tree.kind) {
    case "number":
      return false;
    case "pool":
      return tree.count > 0 && tree.explode !== undefined && tree.explode.style !== "once";
    case "sum":
      return explodes(tree.left) || explodes(tree.right);
    case "group":
      return tree.terms.some(explodes);
    default:
      return explodes(tree.term);
  }
}
