import { expect, test } from "vitest";
import { searchCreatures } from "./search";

const ALL = [
  ["Bog Hag"],
  ["Hagfish"],
  ["Hag"],
  ["Shaggy Ógre"],
  ["Wisp", "Level 3 hag's servant"],
  ["Hag Queen", "", true],
].map(([name, summary = "", deleted = false]) => ({ name, summary, deleted, custom: false }));
const found = (text) => searchCreatures(ALL, text).map(({ name }) => name);

test("a whole name comes first, then its start, a word's start, any part, and the summary", () => {
  expect(found("hag")).toEqual(["Hag", "Hagfish", "Bog Hag", "Shaggy Ógre", "Wisp"]);
});

test("plurals, accents and capitals are found", () => {
  expect([found("hags"), found(" OGRE "), found("level 3")]).toEqual([["Hag", "Bog Hag"], ["Shaggy Ógre"], ["Wisp"]]);
});

test("words are found apart, in the name or the summary", () => {
  expect([found("wisp 3"), found("wisp 4")]).toEqual([["Wisp"], []]);
});
