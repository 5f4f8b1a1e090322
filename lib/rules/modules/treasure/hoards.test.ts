import { expect, test } from "vitest";
import { seededDice, typedDice } from "@/lib/dice/source";
import { atTable } from "@/lib/rules/testing/table";
import { playersScene, playersView } from "@/lib/rules/views/players";
import { CATEGORIES, chanceOfAny, chanceOfNothing, presentIn1296, rollHoard } from "./hoards";
import { isEmpty } from "@/lib/rules/engine/roster/loot";

/** Faces of `count` d6 that come to `total`. */
const d6 = (count, total) => Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
const presence = (...totals) => totals.flatMap((total) => d6(4, total));
const hoard = (type, faces) =>
  rollHoard(
    type,
    typedDice(faces, (sides) => sides),
  ).hoard;
const values = (items) => items.map(({ value }) => value);

test("type 1: a count below one is one, and the gem roll is adjusted", () => {
  const found = hoard(1, [...presence(5, 4, 6, 14), 4, 1, 6, 6]);
  expect({ ...found, gems: values(found.gems) }).toEqual({ coins: 60, gems: [5], extraordinary: [], magic: [] });
});

test("type 5: a 19 is miscellaneous magic", () => {
  const found = hoard(5, [...presence(9, 13, 14, 9), 3, 4, 1, ...d6(2, 3), ...d6(2, 7), 6, 6, 2, ...d6(4, 19)]);
  expect([found.coins, values(found.gems), found.extraordinary]).toEqual([350, [5, 25, 1000], []]);
  expect(found.magic).toEqual([{ name: "Miscellaneous magic", value: null }]);
});

test("type 9: four gems, a ring and a weapon of at most +3", () => {
  const gems = [2, 7, 9, 12].flatMap((total) => d6(2, total));
  const found = hoard(9, [...presence(14, 20, 21, 13), 1, 1, ...gems, 4, ...d6(4, 20), ...d6(4, 12)]);
  expect([found.coins, values(found.gems), found.extraordinary]).toEqual([0, [5, 100, 500, 5000], []]);
  expect(found.magic.map(({ name }) => name)).toEqual(["Ring", "Magic weapon +3"]);
});

test("an extraordinary item takes its value from an unadjusted gem roll", () => {
  expect(hoard(1, [...presence(9, 9, 5, 9), 4, ...d6(2, 5), ...d6(2, 10)]).extraordinary).toEqual([
    { name: "Jewelry", value: 1000 },
  ]);
});

test.each([
  [1, [5, 5, 5, 5], 2777825555761 / 2821109907456],
  [5, [126, 575, 575, 126], 2196328225 / 8707129344],
  [9, [575, 1261, 1261, 575], 636805225 / 2821109907456],
])("type %i has the exact odds of the book's table", (type, ways, nothing) => {
  expect(CATEGORIES.map((category) => presentIn1296(type, category))).toEqual(ways);
  expect(chanceOfNothing(type)).toBeCloseTo(nothing, 14);
});

test("rolling until there is something never comes up empty", () => {
  const dice = seededDice("hoards");
  expect(Array.from({ length: 100 }, () => rollHoard(1, dice, true).hoard).filter(isEmpty)).toEqual([]);
});

test("a hoard goes into the stash, and players see it only once it is revealed", () => {
  const table = atTable("archmage", `treasure 1 rolled ${presence(5, 9, 9, 9).join(" ")} 4`);
  const seen = () => playersView(playersScene(table.table, "party"), []).stash.coins;
  expect([table.due, seen()]).toEqual([["A hoard of 60 gp."], 0]);
  table.play(`stash reveal @${table.table.parties[0].stash.hoards[0].id}`);
  expect([table.due, seen()]).toEqual([[], 60]);
});

test.each([
  [1, [5 / 1296, 5 / 1944, 5 / 2592, 5 / 1296], [1295, 1295, 1295, 1295]],
  [5, [126 / 1296, 575 / 1296, 575 / 1296, 7 / 144], [1226, 861, 861, 1226]],
  [9, [575 / 1296, 1261 / 1296, 1261 / 1296, 575 / 1944], [861, 70, 70, 861]],
])("type %i has the exact odds under the house rules too", (type, withZero, inverted) => {
  expect(CATEGORIES.map((category) => chanceOfAny(type, category, { item_count_floor: "zero" }))).toEqual(
    withZero.map((chance) => expect.closeTo(chance, 12)),
  );
  expect(CATEGORIES.map((category) => presentIn1296(type, category, { treasure_presence: "at_or_over" }))).toEqual(
    inverted,
  );
});

test("house rules: coins always, a count that may be nothing, and the adjustment in gold", () => {
  const rulings = { treasure_presence: "coins_always", item_count_floor: "zero", gem_adjustment: "gp" };
  const { hoard: found } = rollHoard(
    5,
    typedDice([...presence(24, 13, 14, 9), 3, 4, 1, 1, 2, 3, 4, 6, 6, 2], (sides) => sides),
    false,
    rulings,
  );
  expect([found.coins, values(found.gems), found.magic]).toEqual([350, [3, 98, 4998], []]);
});
