import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { attack, attackOnce } from "@/lib/rules/games/archmage/combat/attack";
import { profileOf } from "@/lib/rules/games/archmage/profile";
import { assaultBy } from "@/lib/rules/games/archmage/combat/strikes";
import { orderAt } from "@/lib/rules/engine/combat/targeting";
import { copyTable } from "@/lib/rules/engine/history/copy";
import { startFight } from "@/lib/rules/engine/turns/start-and-end";
import { lineupOf } from "@/lib/rules/engine/turns/lineup";
import { combatant, isFighting, placeOf } from "@/lib/rules/engine/context";
import { callableBy } from "@/lib/rules/modules/creature-powers/summoning";
import { rulesetNamed, RULESETS } from "@/lib/rules/games";
import { atTable } from "@/lib/rules/testing/table";
import { fightOut } from "./fight";
import { playOn, stageOf } from "./staging";
import { arrival, encounterWith, scenarioOf } from "./testing/scenarios";

// What the engine remembers or skips for speed must change nothing.

/** For each shipped creature: the sample party against three of it, and two more in round 2. */
function stagesOf(rules) {
  const party = atTable(rules.name);
  for (const { name, sheet } of rules.content.sample.characters) party.character(name, sheet);
  const blocks = shippedCreatures(rules).map(({ block }) => block);
  return blocks.map((block) => {
    const encounter = encounterWith(arrival(block, 3), arrival(block, 2, { round: 2 }));
    return [block.name, stageOf(scenarioOf(party, { encounter, bestiary: callableBy([block], blocks) }))];
  });
}

describe.each(RULESETS)("against every creature of $title", (rules) => {
  const stages = stagesOf(rules);

  it("each turn is given the foes, the order and the timers that the table holds", () => {
    const stale = new Set();
    let turns = 0;
    for (const [name, stage] of stages) {
      const takeTurn = (play, up, foes, aiming) => {
        const { places, order } = play.table.fight;
        const everyone = places.map(({ id }) => combatant(play, id));
        const against = everyone.filter((who) => isFighting(play, who) && placeOf(play, who).side !== up.place.side);
        const isSame = (a, b) => a.length === b.length && a.every((each, index) => each === b[index]);
        const inTurn = lineupOf(play).inTurn.map(({ who }) => who.id);
        const timed = everyone.some(({ effects }) => effects.some(({ ends }) => ends.kind === "turns"));
        if (!isSame(foes, against) || !isSame(inTurn, order) || (timed && play.untimed)) stale.add(name);
        turns++;
        rules.tactics.takeTurn(play, up, foes, aiming);
      };
      const watched = { ...stage, rules: { ...rules, tactics: { ...rules.tactics, takeTurn } } };
      const dice = seededDice(name);
      for (let fight = 0; fight < 3; fight++) fightOut(watched, dice);
    }
    expect([...stale]).toEqual([]);
    expect(turns).toBeGreaterThan(stages.length);
  });

  it("a fight goes the same way with its log as without", () => {
    for (const [name, stage] of stages)
      expect(fightOut(stage, seededDice(name)), name).toEqual(fightOut(stage, seededDice(name), () => {}));
  });
});

it("one plain Archmage attack does what the table's attack does", () => {
  let compared = 0;
  for (const [name, stage] of stagesOf(rulesetNamed("archmage"))) {
    const [first] = stage.table.fight.creatures;
    const single = profileOf(stage, first).attacks.filter((each) => each.attacks === 1 && !each.nastier && !first.mob);
    for (const made of single) {
      const tableAfter = (strike) => {
        const play = playOn({ ...stage, table: copyTable(stage.table) }, seededDice(name));
        startFight(play);
        for (const target of play.table.characters) strike(play, combatant(play, first.id), target);
        return play.table;
      };
      expect(
        tableAfter((play, who, target) => attackOnce(play, placeOf(play, who), assaultBy(play, who, made), target)),
        `${name}: ${made.name}`,
      ).toEqual(
        tableAfter((play, who, target) => attack(play, orderAt(who, [{ target, mook: null, count: null }], made.name))),
      );
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(50);
});
