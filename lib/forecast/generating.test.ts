import { expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { RULESETS } from "@/lib/rules/games";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { generateGroups } from "@/lib/rules/prep/generating";
import { encounterOf, planSchema } from "@/lib/rules/prep/plans";
import { atTable } from "@/lib/rules/testing/table";
import { generated } from "./generating";
import { playFights } from "./tally";
import { scenarioOf } from "./testing/scenarios";
import { dangerOf } from "./verdict";

const FIGHTS = 300;

test.each(RULESETS)(
  "easy, fair and hard come out in that order for the sample party of $title",
  async (rules) => {
    const table = atTable(rules.name);
    for (const { name, sheet } of rules.content.sample.characters) table.character(name, sheet);
    const [bestiary, dice] = [shippedCreatures(rules), seededDice("generating")];
    const draw = (share) => {
      const groups = generateGroups(rules, table.table.characters, bestiary, { share, theme: "" }, dice);
      return {
        scenario: scenarioOf(table, {
          encounter: encounterOf(rules, planSchema.parse({ groups }), bestiary),
          rested: true,
        }),
      };
    };
    const tallies = [];
    for (const difficulty of ["easy", "fair", "hard"]) {
      const { scenario } = await generated(difficulty, draw, playFights);
      // These dice are not those by which it was chosen.
      tallies.push(playFights({ ...scenario, seed: "afterwards" }, 0, FIGHTS));
    }
    const [easy, fair, hard] = tallies.map(dangerOf);
    expect(easy).toBeLessThan(fair);
    expect(fair).toBeLessThan(hard);
    expect(tallies[0].deadly / FIGHTS).toBeLessThanOrEqual(0.05);
  },
  120_000,
);
