import { expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { atTable } from "@/lib/rules/testing/table";
import { copyTable } from "./copy";

test("a copy of a table is equal, and shares only what is never changed in place", () => {
  const { table } = atTable(
    "archmage",
    "pc Ada hp=30 ac=15 attack=+5 damage=4; add 3 Rats mook hp=5; add Orc; stash add Rope; ada ambush; start; ada init 30; ada dazed save; orc lastgasp stone; ada attack rats; treasure 9 something; ada recover",
    seededDice("copy"),
  );
  const objectsIn = (value, path = "") =>
    typeof value === "object" && value !== null
      ? [[value, path], ...Object.entries(value).flatMap(([key, each]) => objectsIn(each, `${path}.${key}`))]
      : [];
  const originals = new Set(objectsIn(table).map(([value]) => value));
  const copy = copyTable(table);
  const shared = objectsIn(copy)
    .filter(([value]) => originals.has(value))
    .map(([, path]) => path);

  expect(copy).toEqual(table);
  expect(shared.filter((path) => !/\.sheet|\.blocks|^\.paused|^\.fight\.seen/.test(path))).toEqual([]);
});
