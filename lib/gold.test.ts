import { expect, test } from "vitest";
import { goldIn } from "./gold";

test.each([
  ["50", 50],
  ["1,000", 1000],
  ["+1 000 gp", 1000],
  ["50 gold", 50],
  ["−20 gold pieces", -20],
  ["50 arrows", null],
  ["Gold ring", null],
])("%s is %s gp", (text, gold) => {
  expect(goldIn(text)).toBe(gold);
});

test.each(["12.5", "1.000", "12,5 gp", ".5"])("%s is refused", (text) => {
  expect(() => goldIn(text)).toThrow("whole coins");
});
