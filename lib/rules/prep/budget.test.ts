import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { shippedCreatures } from "./bestiary";
import { budgetOf } from "./budget";
import { GENERATED, generateGroups } from "./generating";
import { RULESETS } from "@/lib/rules/games";
import { archmage, atTable } from "@/lib/rules/testing/table";

const { rules } = archmage().scene;
const partyAt = (level, size) =>
  archmage(Array.from({ length: size }, (_, index) => `pc Hero${"ABCDE"[index]} level=${level}`).join(";")).table
    .characters;
const foes = (count, data) => ({
  block: rules.stats.block.parse({ name: "Foe", hp: 10, ac: 10, pd: 10, md: 10, initiative: 0, ...data }),
  count,
  side: "foes",
});

const total = (party, ...arrivals) => budgetOf(rules, party, arrivals).total;

describe("Archmage's battle budget", () => {
  it("adventurer tier", () => {
    const arrivals = [foes(1, { level: 3, size: "large" }), foes(1, { level: 4 }), foes(2, { level: 3, mook: true })];
    expect(budgetOf(rules, partyAt(3, 4), arrivals)).toMatchObject({ fair: 4, total: 4, worths: [2, 1.5, 0.5] });
    expect(total(partyAt(1, 4), foes(6, { level: 1, mook: true }), foes(2, { level: 1 }))).toBe(4);
  });

  it("champion tier", () => {
    const party = partyAt(5, 5);
    expect(
      total(party, foes(1, { level: 6, strength: "double" }), foes(2, { level: 5 }), foes(8, { level: 6, mook: true })),
    ).toBe(5);
    expect(total(party, foes(1, { level: 7, strength: "elite" }))).toBe(2.25);
    expect(total(party, foes(1, { level: 6, strength: "weakling", mook: true }))).toBe(0.1);
  });

  it("epic tier, and a monster that is off the table", () => {
    const party = partyAt(8, 4);
    expect(
      total(
        party,
        foes(1, { level: 9, size: "huge" }),
        foes(4, { level: 9, strength: "double", mook: true }),
        foes(1, { level: 8 }),
      ),
    ).toBe(3.7);
    expect(budgetOf(rules, party, [foes(1, { level: 7 })])).toMatchObject({
      worths: [null],
      cautions: [expect.stringContaining("off the table")],
    });
    expect(budgetOf(rules, party, [foes(2, { level: 7 })], [0.3]).total).toBe(0.6);
  });
});

describe.each(RULESETS)("under $title", (ruleset) => {
  const table = atTable(ruleset.name);
  for (const { name, sheet } of ruleset.content.sample.characters) table.character(name, sheet);
  const party = table.table.characters;
  const bestiary = shippedCreatures(ruleset);

  it("adding an enemy never lowers the budget", () => {
    const arrivals = [];
    let before = 0;
    for (const { id, block } of bestiary)
      for (const count of [1, 2, 9]) {
        const { total: after } = budgetOf(ruleset, party, [...arrivals, { block, count, side: "foes" }]);
        expect(after, id).toBeGreaterThanOrEqual(before);
        before = after;
        if (count === 9) arrivals.push({ block, count, side: "foes" });
      }
    expect(before).toBeGreaterThan(0);
  });

  it.each(Object.entries(GENERATED))("the first draw for %s is about %d of a fair one", (difficulty, share) => {
    const groups = generateGroups(ruleset, party, bestiary, { share, theme: "" }, seededDice(difficulty));
    const shares = groups.map(
      ({ creature, count }) => count * ruleset.planning.share(party, bestiary.find(({ id }) => id === creature).block),
    );
    expect(Math.abs(shares.reduce((sum, each) => sum + each) / share - 1)).toBeLessThan(0.1);
  });

  it("a theme that nothing fits is named", () => {
    expect(() => generateGroups(ruleset, party, bestiary, { share: 1, theme: "zeppelin" }, seededDice(1))).toThrow(
      '"zeppelin"',
    );
  });
});
