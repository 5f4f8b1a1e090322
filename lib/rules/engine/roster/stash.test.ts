import { expect, test } from "vitest";
import { archmage, spellcraft } from "@/lib/rules/testing/table";

const purses = (table) => table.table.characters.map(({ sheet }) => sheet.coins);
const stashOf = (table) => table.table.parties[0].stash;

test.each([archmage, spellcraft])("coins are split evenly, hirelings aside, and the remainder is kept", (ruleset) => {
  const table = ruleset("pc Ada; pc Bo; pc Cy; pc Wick employer=ada; stash +101; stash split");
  expect([purses(table), stashOf(table).coins]).toEqual([[33, 33, 33, 0], 2]);
  table.play("undo; stash split 21 among bo,wick");
  expect([purses(table), stashOf(table).coins]).toEqual([[0, 10, 0, 10], 81]);
});

test.each([archmage, spellcraft])("an item moves from the stash to a sheet, once", (ruleset) => {
  const table = ruleset("pc Ada; stash add Silver Key; ada take silver");
  expect(JSON.stringify(table.card("Ada").sections.find(({ title }) => title === "Gear"))).toContain("Silver Key");
  expect(() => table.play("ada take silver")).toThrow('The stash has no "silver"');
});

test("a purse cannot go below nothing", () => {
  expect(() => archmage("pc Ada; ada coins +5; ada coins -6")).toThrow("Ada has only 5 gp.");
});
