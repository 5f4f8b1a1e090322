import { playScript } from "@/lib/commands/script";
import { seededDice } from "@/lib/dice/source";
import type { Scenario } from "@/lib/forecast/staging";
import { freshBody } from "@/lib/rules/engine/state";
import { rulesetNamed } from "@/lib/rules/games";
import { fairBattle, readyMadeParty } from "./fair-battles";

function scenarioOf(...lines: string[]): Scenario {
  const { table } = playScript(lines.join("\n"), seededDice("bench"));
  return { table, encounter: null, rested: false, aiming: "focused", seed: "bench" };
}

/** The sample campaign's four, with their powers and gear. */
function samplePartyAgainst(ruleset: string, ...foes: string[]): Scenario {
  const { content, stats } = rulesetNamed(ruleset);
  const { characters } = content.sample;
  const scenario = scenarioOf(`rules ${ruleset}`, ...characters.map(({ name }) => `pc ${name}`), ...foes);
  for (const [index, who] of scenario.table.characters.entries()) {
    const sheet = stats.sheet.parse(characters[index]!.sheet);
    Object.assign(who, { sheet }, freshBody(stats.maxHp(sheet)));
  }
  return scenario;
}

export const FIGHTS = {
  archmage: { ...readyMadeParty(3), encounter: fairBattle(readyMadeParty(3), "bench") },
  spellcraft: scenarioOf(
    "rules spellcraft",
    ...["Warrior", "Priest", "Thief", "Wizard"].map((name) => `pc ${name} class=${name.toLowerCase()} level=3`),
    "add 6 Orc",
  ),
  oangband: samplePartyAgainst("oangband", "add 4 Cellar Kobold", "add 2 Barrow Hound"),
};
