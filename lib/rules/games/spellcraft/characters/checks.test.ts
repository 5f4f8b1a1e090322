import { expect, test } from "vitest";
import { spellcraft } from "@/lib/rules/testing/table";

test("a level 3 character with a 14 passes a difficult task on a 10", () => {
  expect(spellcraft("pc Ada level=3 str=14; ada check str difficult rolled 4 6").last).toMatch(/passes.*= 11/);
});

test("a natural 2 fails at +9, and a natural 12 passes at −6", () => {
  expect(spellcraft("pc Ada; ada check str +8 rolled 1 1").last).toMatch(/fails.*= 11/);
  expect(spellcraft("pc Ada; ada check str -7 rolled 6 6").last).toMatch(/passes.*= 6/);
});

test("arm wrestlers are deadlocked until one reaches 11", () => {
  const table = spellcraft("pc Ada str=16; pc Bo str=13");
  expect(table.play("ada contest bo str rolled 3 4 2 4").last).toMatch(/deadlocked.*= 10.*= 8/);
  expect(table.play("ada contest bo str rolled 4 4 3 5").last).toMatch(/^Ada beats Bo.*= 11.*= 10/);
});

test("a dwarf warrior's save against a spell adds race and class", () => {
  expect(spellcraft("pc Dor race=dwarf con=13; dor save con magic rolled 1 2").last).toMatch(/passes.*= 11/);
});

test("a halfling faces fear as if four levels higher", () => {
  expect(
    ["", "fear"].map((against) => spellcraft(`pc Pip race=halfling; pip save wis ${against} rolled 3 3`).result.total),
  ).toEqual([7, 8]);
});

test("a troll saves as a warrior of six levels, and a unicorn at +4", () => {
  expect(
    ["troll save con", "troll save dex", "unicorn save dex"].map(
      (line) => spellcraft(`add Troll; add Unicorn; ${line} rolled 3 3`).result.total,
    ),
  ).toEqual([11, 9, 10]);
});

test.each([
  ["3 4", "passes"],
  ["2 3", "fails"],
  ["1 2", "springs the trap"],
])("a dwarf thief with Dex 17 removes a trap at +4, and on %s %s", (faces, outcome) => {
  expect(spellcraft(`pc Dor class=thief race=dwarf dex=17; dor skill remove traps rolled ${faces}`).last).toContain(
    outcome,
  );
});

test("a pickpocket who fails by five gives the mark a check, and a far better mark is harder", () => {
  expect(spellcraft("pc Pell class=thief; add Mark hd=5; pell skill pockets on mark rolled 2 3 4 3").log).toMatch(
    /= 6.*\n.*may notice.*\nMark passes/,
  );
});

test("elven boots and cloak give anyone +8 to stealth together", () => {
  const table = spellcraft("pc Ada; ada gain boots of elvenkind");
  expect([
    table.play("ada skill stealth rolled 2 2").result.total,
    table.play("ada gain cloak of elvenkind; ada skill stealth rolled 2 2").result.total,
  ]).toEqual([9, 12]);
});
