import { expect, test } from "vitest";
import { archmage } from "@/lib/rules/testing/table";

test("temporary hit points keep the higher, go first, and staggered is half or less", () => {
  const fight = archmage("pc Ada hp=27; ada -7; ada temp 5; ada temp 3");
  expect(fight.of("Ada").temp).toBe(5);
  expect(fight.play("ada temp 8; ada -14").of("Ada")).toMatchObject({ hp: 14, temp: 0 });
  expect(fight.chips("Ada")).toEqual([]);
  expect(fight.play("ada -1").chips("Ada")).toEqual(["Staggered"]);
});

test("6 hit points and 7 temporary take 4, and end on 6 and 3", () => {
  expect(archmage("pc Ada hp=6; ada temp 7; ada -4").of("Ada")).toMatchObject({ hp: 6, temp: 3 });
});

test("undoing 50 damage at 30 hit points gives exactly 30, and redoing never rerolls", () => {
  const fight = archmage("add Orc hp=30; orc dazed; orc -50; undo");
  expect(fight.of("Orc")).toMatchObject({ hp: 30, status: "up", conditions: ["dazed"] });
  expect(fight.play("orc -2d6+1 rolled 3 4; undo; redo").of("Orc").hp).toBe(22);
});

test("healing stops at the maximum, and does not raise the dead", () => {
  const fight = archmage("add 2 Orc hp=10; o1 -3; o2 -10; o* +9");
  expect(fight.report.combatants.map(({ hp, status }) => [hp, status])).toEqual([
    [10, "up"],
    [0, "dead"],
  ]);
  expect(fight.play("o2 hp 4").of("Orc 2")).toMatchObject({ hp: 4, status: "up" });
});

test.each([
  ["reverse", [22, 3, 30]],
  ["halve", [19, 0, 30]],
  ["move bo", [22, 3, 17]],
])("an old wound can be corrected after later commands: %s", (how, [hp, temp, other]) => {
  const fight = archmage("pc Ada hp=22; pc Bo hp=30; ada temp 5; ada -13");
  fight.play(`ada -2; correct @${fight.entries.at(-1).id}:0 ${how}`);
  expect([fight.of("Ada").hp, fight.of("Ada").temp, fight.of("Bo").hp]).toEqual([hp, temp, other]);
});

test("restore gives back points as they are named, and can deal them to another", () => {
  const fight = archmage("pc Ada hp=22; pc Bo hp=30; ada temp 5; ada -13; ada restore 8 5 13 onto bo");
  expect([fight.of("Ada").hp, fight.of("Ada").temp, fight.of("Bo").hp]).toEqual([22, 5, 17]);
});
