import { expect, test } from "vitest";
import { archmage } from "@/lib/rules/testing/table";
import { creation } from "./creation";

const scores = { str: 16, con: 14, dex: 12, int: 10, wis: 13, cha: 8 };
const guide = (draft) => creation.guide({ name: "Ada", scores, ...draft }, () => 3);
const problems = (draft) =>
  guide(draft)
    .steps.map(({ problem }) => problem)
    .filter(Boolean);

test("a new fighter with Con 16 has 33 hit points, and 44 at level 2", () => {
  const table = archmage().character("Ada", { ...guide({}).sheet, advances: ["feat"] });
  expect([table.of("Ada").hp, table.stats("Ada").AC]).toEqual([33, "17"]);
  table.play("ada -3; ada levelup");
  expect(table.of("Ada")).toMatchObject({ hp: 41, maxHp: 44 });
  expect([table.stats("Ada").AC, table.body("Ada").sheet.advances]).toEqual(["18", []]);
});

test("race and class raise different abilities, and backgrounds share 8 points", () => {
  expect(problems({})).toEqual([]);
  const backgrounds = [
    { name: "Guard", points: 5 },
    { name: "Cook", points: 4 },
  ];
  expect(problems({ raceBonus: "str", backgrounds })).toEqual([
    "Race and class cannot raise the same ability.",
    "Backgrounds share 8 points.",
  ]);
});

test("levels end at 10", () => {
  expect(() => archmage("pc Ada level=10; ada levelup")).toThrow("the highest");
});
