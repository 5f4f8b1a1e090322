import { expect, test } from "vitest";
import { reportOf } from "@/lib/commands/report";
import { archmage, spellcraft } from "../testing/table";
import { playersScene, playersView } from "./players";

const seen = (fight) => reportOf(fight, "players");
const names = (fight) => seen(fight).combatants.map(({ name }) => name);

test("nothing of a fight shows until it starts", () => {
  expect(seen(archmage("pc Ada; add Orc hp=9; orc -2"))).toMatchObject({ combatants: [{ name: "Ada" }], log: [] });
});

test("creatures are numbered as they are revealed", () => {
  const fight = archmage("pc Ada; add 3 Orc hidden; ada init 9; orc* init 1; start; o3 show");
  expect(names(fight)).toEqual(["Ada", "Orc"]);
  expect(names(fight.play("o1 show"))).toEqual(["Ada", "Orc 2", "Orc"]);
});

test("a hidden creature's turn changes nothing that players see, even at the top of a round", () => {
  const fight = archmage("pc Ada; add Spy hidden; spy init 20; ada init 9; start; next");
  const before = seen(fight);
  expect(seen(fight.play("next"))).toEqual(before);
  expect(seen(fight.play("next"))).toMatchObject({ round: 2, turn: "Ada", escalation: 1 });
});

test("a hidden attacker's victim is seen to be hurt, and no more", () => {
  const fight = archmage(
    "pc Ada hp=20 ac=10; add Spy hidden damage=1d6+3; spy init 20; ada init 9; start; spy attack ada rolled 15 2",
  );
  expect(seen(fight).log.at(-1)).toBe("Ada takes 5  (hp 20 → 15)");
  expect(seen(fight).log.join()).not.toContain("Spy");
});

test("players see their own roll, without the number that it had to beat", () => {
  const fight = archmage(
    "pc Ada attack=+5 damage=4; add Orc hp=30 ac=18; ada init 9; orc init 1; start; ada attack orc rolled 13",
  );
  expect(seen(fight).log.slice(-2)).toEqual(["Ada hits Orc with Attack  ([13] + 5 attack = 18)", "Orc takes 4"]);
  expect(seen(fight).combatants[1]).toMatchObject({ hp: null, maxHp: null });
});

test("a monster's penalty to be hit stays out of a player's total", () => {
  const fight = spellcraft("pc Ada; add Werewolf; ada init 6; werewolf init 1; start; ada attack werewolf rolled 2 3");
  expect(seen(fight).log.at(-1)).toBe("Ada misses Werewolf with Long sword  ([2][3] + 1 pip)");
});

test("a fight that a hidden creature opens is in round 1 all the same", () => {
  expect(seen(archmage("pc Ada; add Spy hidden; spy init 20; ada init 9; start")).round).toBe(1);
});

test.each([
  ["words", { hp: null, share: null, health: "Wounded" }, ["Staggered"]],
  ["hidden", { hp: null, share: null, health: "" }, []],
  ["bar", { hp: null, share: 0.4, health: "" }, ["Staggered"]],
  ["exact", { hp: { now: 7, max: 20 }, share: 0.35, health: "" }, ["Staggered"]],
])("with monsters' health set to %s, players see that much", (rule, health, chips) => {
  const { table } = archmage(`add Orc hp=20; orc init 1; start; orc -13; rule monster_health ${rule}`);
  const [orc] = playersView(playersScene(table, "party"), []).rows;
  expect([orc, orc.chips.map(({ text }) => text)]).toMatchObject([health, chips]);
});
