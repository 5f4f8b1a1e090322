import { refuse } from "@/lib/refusal";

/** Whole-number weights by outcome. An outcome's chance is its weight over the sum of all. */
export type Weights = Map<number, bigint>;

const WORK_LIMIT = 3_000_000;

/** Stops a calculation that would hold up the table. */
export class Budget {
  private spent = 0;

  constructor(private readonly limit = WORK_LIMIT) {}

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) refuse("Those odds are too much work to count exactly. Try fewer or smaller dice.");
  }
}

export function certain(outcome: number): Weights {
  return new Map([[outcome, 1n]]);
}

export function addWeight<Key>(weights: Map<Key, bigint>, outcome: Key, weight: bigint): void {
  if (weight > 0n) weights.set(outcome, (weights.get(outcome) ?? 0n) + weight);
}

export function totalWeight(weights: Weights): bigint {
  let total = 0n;
  for (const weight of weights.values()) total += weight;
  return total;
}

export function relabelled(weights: Weights, change: (outcome: number) => number): Weights {
  const result: Weights = new Map();
  for (const [outcome, weight] of weights) addWeight(result, change(outcome), weight);
  return result;
}

export function combined(
  left: Weights,
  right: Weights,
  join: (a: number, b: number) => number,
  budget: Budget,
): Weights {
  // Long numbers cost more to multiply, and a wide result costs more to store.
  const length = totalWeight(left).toString(16).length + totalWeight(right).toString(16).length;
  budget.spend(left.size * right.size * (1 + length / 200));
  const result: Weights = new Map();
  for (const [a, weightA] of left) for (const [b, weightB] of right) addWeight(result, join(a, b), weightA * weightB);
  budget.spend(result.size * 4);
  return result;
}

/** Divides numbers too long for a float, keeping a float's precision. */
export function ratio(numerator: bigint, denominator: bigint): number {
  const bits = (value: bigint): number => (value < 0n ? -value : value).toString(2).length;
  if (bits(numerator) <= 53 && bits(denominator) <= 53) return Number(numerator) / Number(denominator);
  const shift = Math.max(0, bits(denominator) - bits(numerator) + 64);
  return Number((numerator << BigInt(shift)) / denominator) / 2 ** shift;
}
