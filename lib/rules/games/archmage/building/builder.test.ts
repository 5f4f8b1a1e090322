import { expect, test } from "vitest";
import { ARCHMAGE_SAMPLE } from "@/content/samples/archmage";
import { ADVANCEMENT } from "@/content/archmage/advancement";
import { archmage } from "@/lib/rules/testing/table";
import { ENTRIES } from "../catalogue/entries";
import { CLASS_NAMES, sheetSchema } from "../characters/sheet";
import { spellSlots } from "./allowances";
import { builder } from "./builder";

const build = (actions, more = {}) => builder.build({ errand: "all", actions, step: "review", ...more });
const left = ({ steps }) => steps.flatMap((step) => step.left || []);
const ready = (calling, level) => build([`level ${level}`, `class ${calling}`, "ready"]);

test.each(CLASS_NAMES)("a ready-made %s has nothing left to choose and nothing illegal, at any level", (calling) => {
  for (let level = 1; level <= 10; level++) {
    const made = ready(calling, level);
    expect([level, made.page.advice, left(made)]).toEqual([level, [], []]);
    for (const { key } of made.steps)
      expect(JSON.stringify(build([], { sheet: made.sheet, step: key }).page)).not.toMatch(/undefined|NaN/);
  }
  const names = ENTRIES.filter((entry) => entry.class === calling).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(ADVANCEMENT[calling].favoured ?? []));
});

test("the sample party is built by the rules", () => {
  for (const { name, sheet } of ARCHMAGE_SAMPLE.characters) {
    const made = build([], { sheet });
    expect([name, made.page.advice, left(made)]).toEqual([name, [], []]);
  }
});

test("a level 5 wizard has one slot of level 1, four of level 3 and four of level 5", () => {
  expect(spellSlots(sheetSchema.parse({ class: "wizard", level: 5 }))).toEqual([5, 5, 5, 5, 3, 3, 3, 3, 1]);
});

test("an 18 costs 16 points, race and class add 2 each, and overspending is advised on and not blocked", () => {
  const raised = (ability, times) => Array(times).fill(`score ${ability} +1`);
  const made = build(
    ["class cleric", "race dwarf", ...raised("wis", 8), "bonus raceBonus con", "bonus classBonus wis"],
    { step: "scores" },
  );
  expect([made.sheet.abilities.wis, made.sheet.abilities.con, made.page.text]).toEqual([
    20,
    12,
    "26 of 28 points spent.",
  ]);
  expect(build(["class cleric", ...raised("wis", 8), ...raised("str", 3)]).page.advice).toEqual([
    "That costs 29 points, and you have 28.",
  ]);
});

test("a choice shows this character's numbers in that slot", () => {
  const { page } = build([], {
    sheet: { class: "cleric", level: 3, abilities: { wis: 18 }, build: {} },
    step: "powers",
  });
  const javelin = page.groups.map(({ options }) => options.find(({ label }) => label === "Javelin of Faith").detail);
  expect(javelin).toEqual([
    expect.stringContaining("+7 vs PD, 3d6+4 holy"),
    expect.stringContaining("+7 vs PD, 1d6+4 holy"),
  ]);
});

test("levelling walks through what is new, moves spells up, and says what changed", () => {
  const { sheet } = ready("cleric", 3);
  const made = build([], { sheet, errand: "level" });
  expect(made.steps.map(({ key }) => key)).toEqual(["scores", "powers", "feats", "review"]);
  expect(left(made)).toEqual(["3 more of your +1 increases", "1 more of your level 1 spells", "1 more of your feats"]);
  expect(made.page.changes).toEqual(
    expect.arrayContaining(["Level: 3 → 4", `Hit points: ${(7 + 2) * 5} → ${(7 + 2) * 6}`]),
  );
});

test("an advance opens only the step that it adds to", () => {
  const made = build(["advance 2 1"], { sheet: ready("fighter", 1).sheet, errand: "advance" });
  expect([made.steps.map(({ key }) => key), left(made)]).toEqual([
    ["advance", "feats", "review"],
    ["1 more of your feats"],
  ]);
});

test("a caster is offered new spells after a full heal-up, until the next battle", () => {
  const table = archmage("pc Ada class=wizard level=3 pregen");
  const isOffered = () => table.card("Ada").errands.some(({ errand }) => errand === "spells");
  expect([
    isOffered(),
    table.play("rest full") && isOffered(),
    table.play("ada init 1; start; end") && isOffered(),
  ]).toEqual([false, true, false]);
});

test("an older sheet keeps its typed powers until they are linked, and what was spent stays spent", () => {
  const powers = [{ name: "Acid arrow", usage: "daily", damage: "1d4" }, { name: "Marsh light" }];
  const table = archmage()
    .character("Ada", { class: "wizard", abilities: { int: 18 }, powers })
    .play("ada use acid");
  const cards = () =>
    table
      .card("Ada")
      .attacks.slice(2)
      .map(({ name, spent }) => [name, spent]);
  const before = table.stats("Ada");
  expect(cards()).toEqual([
    ["Acid arrow", true],
    ["Marsh light", false],
  ]);
  table
    .play(
      table
        .card("Ada")
        .actions.flatMap(({ actions }) => actions)
        .find(({ label }) => label === "Link Acid arrow").line,
    )
    .play("ada init 1; start");
  expect([cards(), table.stats("Ada")]).toEqual([
    [
      ["Acid Arrow", true],
      ["Marsh light", false],
    ],
    before,
  ]);
});

test("pc reads a class, scores and overrides, and says what it cannot", () => {
  expect(archmage("pc Ada class=wizard level=3 int=18 con=14 ac=30").of("Ada").hp).toBe(40);
  expect(() => archmage("pc Ada str=18")).toThrow("needs a class");
  expect(() => archmage("pc Ada class=wizard; ada learn Nonsense")).toThrow("Look for it in the Library");
  expect(archmage("pc Ada pregen").order).toEqual(["Ada pregen"]);
});

test("a homebrew copy is a typed power with the entry's numbers", () => {
  const { powers } = archmage('pc Ada class=wizard level=3 int=18; ada homebrew "Acid Arrow"').body("Ada").sheet;
  expect(powers).toMatchObject([
    {
      name: "My Acid Arrow",
      bonus: 7,
      defence: "pd",
      damage: "5d10",
      usage: "daily",
      text: expect.stringContaining("10 ongoing acid"),
    },
  ]);
});

test("going back from dice to points brings back the scores that were bought", () => {
  const bought = ["class wizard", "pick race", "pick scores"];
  expect(build([...bought, "roll 1", "roll 2", "points"]).sheet).toEqual(build(bought).sheet);
});

test("Pick for me leaves a background's points as they were typed", () => {
  const { backgrounds } = build(["class wizard", { backgrounds: [{ name: "Miner", points: 3 }] }, "pick story"]).sheet;
  expect(backgrounds.map(({ points }) => points)).toEqual([3, 5]);
});

test("a talent's bonus to AC and its smaller dice are in the builder's numbers", () => {
  const { sheet } = build(["level 3", "class sorcerer", "take sorcerer/spell-fist"]);
  // 10 for the class, 3 for the level and 2 for the talent.
  expect(build([], { sheet, errand: "level" }).page.changes).toContain("AC: 15 → 16");
  const { groups } = build(["level 2", "class ranger", "ranged longbow"], { step: "talents" }).page;
  expect(groups[0].options.find(({ label }) => label === "Double Ranged Attack").detail).toContain("2d6 damage");
});

test("an advance says when the next level has nothing of its kind", () => {
  const { options } = build([], { sheet: ready("wizard", 3).sheet, errand: "advance", step: "advance" }).page.groups[0];
  expect(options.filter(({ detail }) => detail === "Level 4 brings none").map(({ label }) => label)).toEqual([
    "Icon relationship",
    "Talent",
  ]);
});
