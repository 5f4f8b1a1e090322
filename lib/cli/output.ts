import { secureDice, seededDice } from "@/lib/dice/source";
import type { DiceSource } from "@/lib/dice/source";

export interface RollingOptions {
  seed?: string;
  json?: boolean;
}

export function diceFor({ seed }: RollingOptions): DiceSource {
  return seed === undefined ? secureDice : seededDice(seed);
}

export function print({ json }: { json?: boolean }, value: unknown, lines: () => string[]): void {
  console.log(json ? JSON.stringify(value) : lines().join("\n"));
}
