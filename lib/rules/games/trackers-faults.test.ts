import { expect, test } from "vitest";
import { archmage, spellcraft } from "@/lib/rules/testing/table";

// Kinds of fault that have been reported against other trackers. The rest are tested beside their own rules.

test("stepping back a turn winds timers back, and stops at the first turn", () => {
  const table = archmage("pc Ada; add Orc hp=9; initiative ada=20 orc=10; start; orc dazed 1; next; next");
  expect(table.of("Orc").conditions).toEqual([]);
  table.play("undo; undo");
  expect([table.report.round, table.turn, table.of("Orc").conditions]).toEqual([1, "Ada", ["dazed"]]);
  expect([table.play("undo; undo").report.round, table.turn]).toEqual([0, null]);
});

test("working a sheet out again never moves its base numbers", () => {
  const table = archmage("pc Ada ac=18 attack=5; ada init 1; ada weakened");
  for (let look = 0; look < 5; look++) expect([table.stats("Ada").AC, table.attackBonus("Ada")]).toEqual(["14", 1]);
  table.play("ada no weakened");
  expect([table.stats("Ada").AC, table.attackBonus("Ada")]).toEqual(["18", 5]);
});

test("with side initiative, each round's winner acts first", () => {
  const table = spellcraft("rule initiative_by side; pc Ada; add Orc hp=9; dice 6 1; start");
  expect(table.turn).toBe("Ada");
  expect(table.play("next; dice 1 6; next").turn).toBe("Orc");
});

test("a negative modifier is read, however it is written", () => {
  expect(["1d4 + -1", "1d4-1", "1d4 − 1"].map((dice) => archmage(`roll ${dice} rolled 3`).result.total)).toEqual([
    2, 2, 2,
  ]);
});
