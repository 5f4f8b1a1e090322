import { describe, expect, it } from "vitest";
import { archmage } from "@/lib/rules/testing/table";
import { dayFiguresOf, dayStageOf, playDays } from "./day";
import { expectChance } from "./testing/chances";
import { arrival, encounterWith, scenarioOf } from "./testing/scenarios";

const DAYS = 3000;

function dayOf(table, foes, days = DAYS) {
  const block = (numbers) =>
    table.scene.rules.stats.improviseBlock(
      "Orc",
      { ac: "15", init: "+0", ...numbers },
      { mook: false, mindless: false },
    );
  const scenario = { ...scenarioOf(table), day: foes.map((numbers) => encounterWith(arrival(block(numbers), 1))) };
  return dayFiguresOf(dayStageOf(scenario), scenario.day, playDays(scenario, 0, days));
}

describe("days small enough to solve", () => {
  // Ada always acts first. +0 against AC 15 hits on six faces, and on one more for each pip of the escalation die.
  const ADA = "pc Ada hp=10 ac=15 attack=+0 damage=5 init=+30";
  const duel = (orcHits, round = 1) => {
    const hits = (6 + Math.min(6, round - 1)) / 20;
    return round > 60 ? 0 : hits + (1 - hits) * (1 - orcHits) * duel(orcHits, round + 1);
  };
  const orc = (attack) => ({ hp: "5", attack, damage: "50" });

  it("three duels to the first hit, each with a new escalation die", () => {
    const day = dayOf(archmage(ADA), [orc("+0"), orc("+10"), orc("-3")]);
    const [first, second, third] = [duel(0.3), duel(0.8), duel(0.15)];
    expect(day.fights[0].reached).toBe(1);
    expectChance(day.fights[1].reached, first, DAYS);
    expectChance(day.fights[2].reached, first * second, DAYS);
    expectChance(day.fights[1].figures.win, second, DAYS * first);
    expectChance(day.win, first * second * third, DAYS);
    expectChance(day.death, 1 - first * second * third, DAYS);
    expect(day.danger).toBe(1);
  });

  it("a fight that nobody reaches has no figures", () => {
    const day = dayOf(archmage("pc Ada hp=10 ac=15 attack=+0 damage=0"), [orc("+20"), orc("+0")], 20);
    expect(day.fights[1]).toMatchObject({ reached: 0, cleared: 0, figures: null, left: null });
  });

  it("wounds carry over when there is no recovery to spend, and a rest spends one when there is", () => {
    const harmless = { hp: "1", attack: "+0", damage: "0" };
    const hurt = "pc Ada hp=10 ac=15 attack=+20 damage=5; ada -4";
    const [spent, fresh] = [0, 8].map((left) =>
      dayOf(archmage(`${hurt}; ada recoveries ${left}`), [harmless, harmless], 20),
    );
    expect(spent.fights[1].left).toMatchObject({ "hit points": 0.6, recoveries: 0 });
    expect(fresh.start).toMatchObject({ "hit points": 0.6, recoveries: 8 });
    expect(fresh.fights[1].left["hit points"]).toBeGreaterThanOrEqual(0.75);
    expect(fresh.fights[1].left.recoveries).toBeLessThanOrEqual(7);
  });
});

it("daily powers last beyond the first battle", () => {
  const sack = { hp: "150", attack: "+0", damage: "0" };
  const { start, fights } = dayOf(archmage("pc Ada class=wizard level=5 pregen"), [sack, sack, sack, sack], 20);
  const left = [start, ...fights.map((fight) => fight.left)].map((each) => each["daily powers"]);
  expect(left[1]).toBeLessThan(left[0]);
  expect(left[1]).toBeGreaterThanOrEqual(Math.floor((left[0] * 3) / 4));
  expect(left[4]).toBeLessThan(left[1]);
});
