import { playScript } from "@/lib/commands/script";
import { seededDice } from "@/lib/dice/source";
import type { Scenario } from "@/lib/forecast/staging";
import { freshBody } from "@/lib/rules/engine/state";
import { rulesetNamed } from "@/lib/rules/games";
import { capitalised } from "@/lib/words";

const party = (level: number, ...classes: string[]): string[] =>
  classes.map((each) => `pc ${capitalised(each)} class=${each} level=${level}`);

function scenarioOf(...lines: string[]): Scenario {
  const { table } = playScript(lines.join("\n"), seededDice("bench"));
  return { table, encounter: null, rested: false, aiming: "focused", seed: "bench" };
}

/** A script cannot give a character powers, so these are the sample campaign's four, who are of level 3. */
function archmageFight(): Scenario {
  const { content, stats } = rulesetNamed("archmage");
  const { characters } = content.sample;
  const scenario = scenarioOf(
    "rules archmage",
    ...characters.map(({ name }) => `pc ${name}`),
    "add Bog Basilisk",
    "add 8 Reed Goblin",
    "add Goblin Hexer",
  );
  for (const [index, who] of scenario.table.characters.entries()) {
    const sheet = stats.sheet.parse(characters[index]!.sheet);
    Object.assign(who, { sheet }, freshBody(stats.maxHp(sheet)));
  }
  return scenario;
}

export const FIGHTS = {
  archmage: archmageFight(),
  spellcraft: scenarioOf("rules spellcraft", ...party(3, "warrior", "priest", "thief", "wizard"), "add 6 Orc"),
  oangband: scenarioOf(
    "rules oangband",
    ...party(10, "warrior", "priest", "rogue", "mage"),
    "add 4 Cellar Kobold",
    "add 2 Barrow Hound",
  ),
};
