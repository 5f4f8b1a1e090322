import { expect, test } from "vitest";
import { archmage, spellcraft } from "@/lib/rules/testing/table";

test.each([archmage, spellcraft])("damage cascades through a mob, and the surplus reaches no other", (table) => {
  const fight = table("add 5 Scum mook hp=5; add 2 Scum mook hp=5");
  const pools = [13, 2, 4, 30].map((damage) => fight.play(`scum -${damage}`).of("Scum"));
  expect(pools.map(({ hp, alive }) => [hp, alive])).toEqual([
    [12, 3],
    [10, 2],
    [6, 2],
    [0, 0],
  ]);
  expect(fight.of("Scum").status).toBe("dead");
  expect(fight.of("Scum B").hp).toBe(10);
});

test("a crit doubles before it cascades, and a mook's natural 20 doubles its fixed damage", () => {
  const fight = archmage(
    "pc Ada hp=30 ac=17; add 6 Kobold mook hp=6 ac=16 attack=+7 damage=3; kobold hit 25 11 nat 20",
  );
  expect(fight.of("Kobold")).toMatchObject({ hp: 14, alive: 3 });
  expect(fight.play("kobold attack ada rolled 20 10 9").of("Ada").hp).toBe(30 - 9);
});

test("an area attack rolls for each mook, and every hit and miss goes to the pool", () => {
  const fight = archmage("add 8 Scum mook hp=5 pd=14").character("Bo", {
    powers: [{ name: "Blast", range: "close", defence: "pd", damage: "9", miss: "1" }],
  });
  expect(fight.play("bo attack scum:3 rolled 15 14 13").of("Scum")).toMatchObject({ hp: 21, alive: 5 });
});

test("ongoing damage belongs to one mook, which dies first, and healing revives nobody", () => {
  const fight = archmage(
    "pc Ada; add 4 Imp mook hp=9; imp init 20; ada init 1; start; imp2 -3; imp2 ongoing 5; next rolled 8",
  );
  expect(fight.of("Imp")).toMatchObject({ hp: 28, alive: 4 });
  expect(fight.play("next; next").of("Imp")).toMatchObject({ hp: 23, alive: 3 });
  expect(fight.body("Imp")).toMatchObject({ effects: [], mob: { members: [1, 3, 4] } });
  expect(fight.play("imp +10").of("Imp")).toMatchObject({ hp: 27, alive: 3 });
});

test("attacks are shared out as named, or evenly", () => {
  const fight = archmage("pc Ada hp=30 ac=10; pc Bo hp=30 ac=10; add 5 Rat mook hp=5 attack=+5 damage=2");
  fight.play("rat attack ada:1,bo:4 rolled 10 10 10 10 10");
  expect([fight.of("Ada").hp, fight.of("Bo").hp]).toEqual([28, 22]);
  fight.play("rat attack ada,bo rolled 10 10 10 10 10");
  expect([fight.of("Ada").hp, fight.of("Bo").hp]).toEqual([22, 18]);
  expect(() => fight.play("rat attack ada:4,bo:2")).toThrow("Rat has 5 attacks to share out, not 6.");
});

test("a condition hinders only the mook that has it, and leaves with it", () => {
  const fight = archmage(
    "pc Ada hp=30 ac=15; add 3 Rat mook hp=5 attack=+5 damage=2; rat2 dazed; rat attack ada rolled 10 10 10",
  );
  expect(fight.of("Ada").hp).toBe(26);
  expect(fight.play("rat2 -5").of("Rat")).toMatchObject({ alive: 2, conditions: [] });
  expect(() => fight.play("rat2 -1")).toThrow("Rat has no mook 2. The living are 1 and 3.");
});

test("temporary hit points are one buffer, and add no mooks", () => {
  expect(archmage("add 3 Rat mook hp=5; rat temp 7; rat -9").of("Rat")).toMatchObject({ hp: 13, temp: 0, alive: 3 });
});

test("a mob splits into two, each with its own pool and initiative", () => {
  const fight = archmage(
    "pc Ada; add 6 Rat mook hp=5 init=+2; ada init 20; rat init 10; start; rat -3; rat6 dazed; rat split 2 rolled 13",
  );
  expect(fight.order).toEqual(["Ada", "Rat B", "Rat"]);
  expect(fight.of("Rat")).toMatchObject({ hp: 17, maxHp: 20, alive: 4, conditions: [] });
  expect(fight.of("Rat B")).toMatchObject({ hp: 10, maxHp: 10, alive: 2, conditions: ["dazed"] });
  expect(fight.play("ratb -50").of("Rat").hp).toBe(17);
});

test("reinforcements add one mook's hit points each", () => {
  expect(archmage("add 3 Rat mook hp=5; rat -7; rat reinforce 2").of("Rat")).toMatchObject({ hp: 18, alive: 4 });
});
