import { armsOf, workOutArms } from "@/lib/rules/games/oangband/combat/weapons";
import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { lineupOf } from "@/lib/rules/engine/turns/lineup";
import { combatant, isFighting, placeOf } from "@/lib/rules/engine/context";
import { callableBy } from "@/lib/rules/modules/creature-powers/summoning";
import { rulesetNamed, RULESETS } from "@/lib/rules/games";
import { atTable } from "@/lib/rules/testing/table";
import { fightOut } from "./fight";
import { stageOf } from "./staging";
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

  it("each turn is given the foes and the order that the table holds", () => {
    const stale = new Set();
    let turns = 0;
    for (const [name, stage] of stages) {
      const takeTurn = (play, up, foes, aiming) => {
        const { places, order } = play.table.fight;
        const everyone = places.map(({ id }) => combatant(play, id));
        const against = everyone.filter((who) => isFighting(play, who) && placeOf(play, who).side !== up.place.side);
        const isSame = (a, b) => a.length === b.length && a.every((each, index) => each === b[index]);
        const inTurn = lineupOf(play).inTurn.map(({ who }) => who.id);

        if (!isSame(foes, against) || !isSame(inTurn, order)) stale.add(name);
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

it("an Oangband character's compiled arms are those worked out afresh, under every condition", () => {
  const rules = rulesetNamed("oangband");
  const party = atTable("oangband");
  for (const { name, sheet } of rules.content.sample.characters) party.character(name, sheet);
  const effects = [
    ...Object.keys(rules.conditions).map((name) => ({ kind: "condition", name })),
    { kind: "condition", name: "dizzy", modifiers: { attacks: -2 } },
    { kind: "modifier", stat: "attacks", amount: 3 },
  ];
  const changes = [
    ...effects.map((what) => ({ effects: [{ id: "effect", what, ends: { kind: "never" }, mook: null }] })),
    { state: { oangband: { stun: 60 } } },
    { state: { oangband: { drains: { str: 9, dex: 9 } } } },
  ];
  for (const fresh of party.table.characters) {
    armsOf(fresh);
    for (const change of changes) expect(armsOf({ ...fresh, ...change })).toEqual(workOutArms({ ...fresh, ...change }));
  }
});
