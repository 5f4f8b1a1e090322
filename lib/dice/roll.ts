import { refuse } from "@/lib/refusal";
import { calculate } from "./arithmetic";
import type { DiceSource } from "./source";
import { clamped, DICE_LIMITS, isModified, kept, matches, scored } from "./tree";
import type { DiceTree, Pool, Selection } from "./tree";

export interface RolledDie {
  sides: number;
  face: number;
  /** Rerolled, or not kept. */
  dropped: boolean;
}

export interface Rolled {
  total: number;
  dice: RolledDie[];
}

interface Cup {
  source: DiceSource;
  label: string;
  dice: RolledDie[];
}

/** Something that a selection keeps or drops whole: a die, a compounded run of dice, or a term of a group. */
interface Entry {
  value: number;
  dice: RolledDie[];
}

export function rollDice(tree: DiceTree, source: DiceSource, label: string): Rolled {
  const cup: Cup = { source, label, dice: [] };
  return { total: evaluate(tree, cup), dice: cup.dice };
}

function evaluate(tree: DiceTree, cup: Cup): number {
  switch (tree.kind) {
    case "number":
      return tree.value;
    case "negate":
      return 0 - evaluate(tree.term, cup);
    case "label":
      return evaluate(tree.term, cup);
    case "sum":
      return calculate(tree.operator, evaluate(tree.left, cup), evaluate(tree.right, cup));
    case "pool":
      return rollPool(tree, cup);
    case "group":
      return rollGroup(tree, cup);
  }
}

function rollGroup({ terms, select }: Extract<DiceTree, { kind: "group" }>, cup: Cup): number {
  const entries = terms.map((term) => {
    const first = cup.dice.length;
    return { value: evaluate(term, cup), dice: cup.dice.slice(first) };
  });
  return selected(entries, select).reduce((total, entry) => calculate("+", total, entry.value), 0);
}

function rollPool(pool: Pool, cup: Cup): number {
  if (isModified(pool)) return rollModifiedPool(pool, cup);
  let total = 0;
  for (let thrown = 0; thrown < pool.count; thrown++) total += throwDie(pool, cup).face;
  return total;
}

/** The whole handful lands first, as real dice do; rerolls and explosions follow it. */
function rollModifiedPool(pool: Pool, cup: Cup): number {
  const handful = Array.from({ length: pool.count }, () => throwDie(pool, cup));
  const standing = handful.map((die) => rerolled(die, pool, cup));
  const entries = standing.flatMap((die) => exploded(die, pool, cup));
  for (const entry of entries) entry.value = clamped(pool, entry.value);
  return selected(entries, pool.select).reduce((total, entry) => total + scored(pool, entry.value), 0);
}

function throwDie(pool: Pool, cup: Cup): RolledDie {
  if (cup.dice.length >= DICE_LIMITS.dice) refuse("That is too many dice: one roll holds at most 1,000.");
  const die = { sides: pool.sides, face: cup.source(pool.sides, cup.label) - (pool.fudge ? 2 : 0), dropped: false };
  cup.dice.push(die);
  return die;
}

function rerolled(first: RolledDie, pool: Pool, cup: Cup): RolledDie {
  let die = first;
  while (pool.reroll && matches(die.face, pool.reroll.when) && (pool.reroll.repeats || die === first)) {
    die.dropped = true;
    die = throwDie(pool, cup);
  }
  return die;
}

function exploded(first: RolledDie, pool: Pool, cup: Cup): Entry[] {
  const { explode } = pool;
  const run = [first];
  let last = first;
  while (explode && matches(last.face, explode.when) && (explode.style !== "once" || last === first)) {
    last = throwDie(pool, cup);
    run.push(last);
  }
  if (explode?.style === "compound") return [{ value: run.reduce((sum, die) => sum + die.face, 0), dice: run }];
  const loss = explode?.style === "penetrate" ? 1 : 0;
  return run.map((die) => ({ value: die === first ? die.face : die.face - loss, dice: [die] }));
}

function selected(entries: Entry[], select: Selection | undefined): Entry[] {
  if (!select) return entries;
  const { end, count } = kept(select, entries.length);
  const ranked = entries.toSorted((a, b) => (end === "highest" ? b.value - a.value : a.value - b.value));
  for (const entry of ranked.slice(count)) for (const die of entry.dice) die.dropped = true;
  return ranked.slice(0, count);
}
