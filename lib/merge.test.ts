import { seedOr } from "@/lib/testing/seed";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bothTexts, mergeEdits } from "./merge";

function merge(base, mine, theirs) {
  const clashes = [];
  return { value: mergeEdits(base, mine, theirs, (clash) => (clashes.push(clash), clash.mine)), clashes };
}

const [orc, ogre] = [
  { creature: "orc", count: 2 },
  { creature: "ogre", count: 1 },
];
const [rope, lamp] = [
  { name: "Rope", text: "" },
  { name: "Lamp", text: "" },
];

test.each([
  ["different fields", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ["an item changed and another added", [orc], [{ ...orc, count: 3 }], [orc, ogre], [{ ...orc, count: 3 }, ogre]],
  [
    "an item changed and an earlier one removed",
    [orc, ogre],
    [orc, { ...ogre, count: 2 }],
    [ogre],
    [{ ...ogre, count: 2 }],
  ],
  [
    "two fields of one item",
    [rope],
    [{ name: "Silk rope", text: "" }],
    [{ name: "Rope", text: "50 ft" }],
    [{ name: "Silk rope", text: "50 ft" }],
  ],
  [
    "an item put before an edited one",
    [rope],
    [lamp, { ...rope, text: "cut" }],
    [{ ...rope, worn: true }],
    [lamp, { ...rope, text: "cut", worn: true }],
  ],
  ["an item added by each", [], [rope], [lamp], [lamp, rope]],
  ["a tag added by both", ["a"], ["a", "b", "c"], ["a", "b"], ["a", "b", "c"]],
  ["a line added by each", "Owes 5", "Owes 5\nMine", "Owes 5\nTheirs", "Owes 5\nTheirs\nMine"],
  ["a line changed and the next added", "Owes 5", "Owes 10", "Owes 5\nCursed", "Owes 10\nCursed"],
  ["a space that storing trimmed", "and ", "and paid", "and", "and paid"],
])("%s are both kept", (_, base, mine, theirs, both) => {
  expect(merge(base, mine, theirs)).toEqual({ value: both, clashes: [] });
});

test.each([
  ["one number", { coins: 5 }, { coins: 6 }, { coins: 9 }, { path: "coins", mine: 6, theirs: 9 }],
  ["one line", { title: "" }, { title: "Fen" }, { title: "Bog" }, { path: "title", mine: "Fen", theirs: "Bog" }],
  [
    "an item edited and removed",
    [orc],
    [{ ...orc, count: 3 }],
    [],
    { path: "0", mine: { ...orc, count: 3 }, theirs: undefined },
  ],
])("%s changed by both is a clash", (_, base, mine, theirs, clash) => {
  expect(merge(base, mine, theirs).clashes).toMatchObject([clash]);
});

test("two people who change different items of a list lose nothing", () => {
  const deeds = fc.array(fc.tuple(fc.boolean(), fc.constantFrom("keep", "edit", "remove", "insert")), { maxLength: 8 });
  fc.assert(
    fc.property(deeds, (all) => {
      const base = all.map((_, index) => ({ name: `Item ${index}`, count: 1 }));
      const after = (isDone) =>
        base.flatMap((item, index) => {
          const [byMe, deed] = all[index];
          const ways = {
            keep: item,
            edit: { ...item, count: 2 },
            remove: [],
            insert: [item, { name: `New ${index}`, count: 7 }],
          };
          return isDone(byMe) ? ways[deed] : item;
        });
      const names = (list) => list.map(({ name, count }) => `${name} ${count}`).sort();
      const { value, clashes } = merge(
        base,
        after((byMe) => byMe),
        after((byMe) => !byMe),
      );
      expect([names(value), clashes]).toEqual([names(after(() => true)), []]);
    }),
    { seed: seedOr(14), numRuns: 500 },
  );
});

test("keeping both versions of a text doubles only the line that clashed", () => {
  expect(bothTexts("one\ntwo\nthree", "one Z\ntwo\nthree", "one P\ntwo\nthree P")).toBe("one P\none Z\ntwo\nthree P");
});
