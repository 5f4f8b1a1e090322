import type { Comparison, DiceTree, Explosion, Operator, Pool, Selection } from "./tree";

const OPERATORS: Record<Operator, string> = { "+": "plus", "-": "minus", "*": "times", "/": "divided by" };
const EXPLOSIONS: Record<Explosion, string> = {
  add: "exploding",
  once: "exploding once",
  compound: "compounding",
  penetrate: "penetrating",
};

/** The roll in words, because the same notation means different things in different programs. */
export function explainDice(tree: DiceTree): string {
  switch (tree.kind) {
    case "number":
      return String(tree.value);
    case "negate":
      return `negative ${explainDice(tree.term)}`;
    case "label":
      return `${explainDice(tree.term)} ${tree.label}`;
    case "sum": {
      const rounding = tree.operator === "/" ? " (rounded down)" : "";
      return `${explainDice(tree.left)} ${OPERATORS[tree.operator]} ${explainDice(tree.right)}${rounding}`;
    }
    case "group":
      return `(${[...tree.terms.map(explainDice), ...(tree.select ? [selection(tree.select)] : [])].join("; ")})`;
    case "pool":
      return explainPool(tree);
  }
}

function explainPool(pool: Pool): string {
  const { reroll, explode, select, success, failure } = pool;
  const clauses = [
    reroll && `rerolling ${faces(reroll.when)} ${reroll.repeats ? "until none is left" : "once"}`,
    explode && `${EXPLOSIONS[explode.style]} on ${faces(explode.when)}`,
    pool.min !== undefined && `each at least ${pool.min}`,
    pool.max !== undefined && `each at most ${pool.max}`,
    select && selection(select),
    success && `counting each ${faces(success)}`,
    failure && `less one for each ${faces(failure)}`,
  ].filter(Boolean);
  const dice = `${pool.count}d${pool.fudge ? "F" : pool.sides}`;
  return clauses.length > 0 ? `${dice} (${clauses.join(", ")})` : dice;
}

function selection({ action, end, count }: Selection): string {
  return `${action === "keep" ? "keeping" : "dropping"} the ${end}${count === 1 ? "" : ` ${count}`}`;
}

function faces({ is, value }: Comparison): string {
  if (is === "=") return String(value);
  if (is === "<" || is === "<=") return `${is === "<" ? value - 1 : value} or less`;
  return `${is === ">" ? value + 1 : value} or more`;
}
