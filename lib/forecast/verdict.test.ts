import { expect, test } from "vitest";
import { verdictOf } from "./verdict";

test("nothing is safe, easy or likely to be won when someone dies in more than one fight in twenty", () => {
  for (let win = 0; win <= 100; win++)
    for (const death of [0.051, 0.2, 0.85]) expect(verdictOf(win / 100, death)).not.toMatch(/safe|easy|likely win/i);
});

test.each([
  [1, 0, "A safe win"],
  [1, 0.04, "A likely win"],
  [1, 0.2, "A dangerous fight"],
  [0.9, 0.85, "A win that costs lives"],
  [0.02, 0, "A near-certain defeat"],
])("a win of %d with a death of %d is “%s”", (win, death, words) => expect(verdictOf(win, death)).toBe(words));
