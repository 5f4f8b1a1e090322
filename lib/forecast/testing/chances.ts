import { expect } from "vitest";

/** Within four standard errors. The seed is fixed, so a pass is a pass every time. */
export function expectChance(measured: number, exact: number, tries: number): void {
  expect(Math.abs(measured - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / tries));
}
