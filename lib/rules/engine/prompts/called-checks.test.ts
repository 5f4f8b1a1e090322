import { expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";

const tally = (table) => promptViews(table.scene, null)[0].chips.map(({ text }) => text);
const answer = (table, index) => promptViews(table.scene, null)[index];

test("the answers are tallied as they come in, and a background adds its points", () => {
  const table = atTable("archmage", "pc Bo");
  table.character("Ada", {
    class: "rogue",
    level: 2,
    abilities: { dex: 16 },
    backgrounds: [{ name: "Burglar", points: 4 }],
  });
  table.play("ask dex 15");
  expect(tally(table)).toEqual(["Bo …", "Ada …"]);
  // 6 + 3 Dex + 2 level + 4 background.
  table.play(`${answer(table, 2).choices[0].line} rolled 6`).play(`${answer(table, 1).answer} total 14`);
  expect([table.due, tally(table)]).toEqual([["Dex check, DC 15: 2 of 2 in."], ["Bo 14, fails", "Ada 15, passes"]]);
  expect(tally(table.play("undo"))).toEqual(["Bo …", "Ada 15, passes"]);
});

test("closing the tally withdraws the question", () => {
  expect(atTable("spellcraft", "pc Ada; pc Bo; ask save con of bo; answer skip").due).toEqual([]);
});

test("a script rolls at once, and a natural 1 fails with no DC", () => {
  expect(archmage("pc Ada; dice 1; ask wis").last).toContain("Ada's Wis check: 2, fails");
});

test.each(["archmage", "spellcraft"])("every entry of %s's menu can be asked for at every difficulty", (ruleset) => {
  const table = atTable(ruleset, "pc Ada");
  const { menu, difficulties } = table.scene.rules.checks;
  for (const { word } of menu)
    for (const step of difficulties) {
      expect(table.play(`ask ${word} ${step.word}`).due).toHaveLength(2);
      table.play("undo");
    }
});
