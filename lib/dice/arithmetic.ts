import { refuse } from "@/lib/refusal";
import type { Operator } from "./tree";

const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => (right === 0 ? refuse("That is a division by zero.") : Math.floor(left / right)),
};

/** Whole-number arithmetic: division rounds down. */
export function calculate(operator: Operator, left: number, right: number): number {
  const result = OPERATIONS[operator](left, right);
  if (!Number.isSafeInteger(result)) refuse("That total is too large to count exactly.");
  return result + 0; // Turns −0 into 0.
}
