import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { archmage } from "@/lib/rules/testing/table";
import { previewLine } from "./preview";
import { reportOf } from "./report";
import { playScript } from "./script";

const play = (text) => reportOf(playScript(text, seededDice(1)));
const CAST = 'pc Ada hp=30; pc "Next of Kin" hp=30; add 2 Goblin hp=20; add Bog Basilisk hp=50; add 4 Rat mook hp=5';

test("a script gives the documented report", () => {
  const report = play(
    "rules archmage\npc Ada hp=30 ac=18\nadd 5 Rat mook hp=5\nada init 20\nrat init 10\nstart\nrat -13      # two fall\n",
  );
  expect(report).toEqual({
    round: 1,
    turn: "Ada",
    escalation: 0,
    combatants: [
      { name: "Ada", hp: 30, maxHp: 30, temp: 0, status: "up", conditions: [], lastGasp: null },
      { name: "Rat", hp: 12, maxHp: 25, temp: 0, status: "up", conditions: [], lastGasp: null, alive: 3 },
    ],
    result: null,
    log: expect.arrayContaining(["Rat takes 13: 2 fall, 3 left  (pool 25 → 12, the next has 2 hp left)"]),
  });
});

test("queued faces come before the seed, and a line's own before those", () => {
  expect(play("RULES Archmage\r\ndice 3 4\r\nROLL 3d6 rolled 6").result).toEqual({ total: 13 });
});

test.each([
  ["pc Ada", "Line 1: A script begins with its rules"],
  ["rules chess", 'Line 1: There is no ruleset "chess"'],
  ["rules archmage\n\n# note\nzed -3", 'Line 4: Nobody here is called "zed"'],
])("a bad script names its line: %j", (text, message) => expect(() => play(text)).toThrow(message));

describe("names", () => {
  const hurt = (who) =>
    archmage(`${CAST}; ${who} -1`)
      .report.combatants.filter(({ hp, maxHp }) => hp < maxHp)
      .map(({ name }) => name);

  test.each([
    ["ADA", ["Ada"]],
    ["g2", ["Goblin 2"]],
    ['"goblin 1"', ["Goblin 1"]],
    ["“Next of Kin”", ["Next of Kin"]],
    ["bas", ["Bog Basilisk"]],
    ["rat3", ["Rat"]],
    ["a, g1", ["Ada", "Goblin 1"]],
    ["g*", ["Goblin 1", "Goblin 2"]],
  ])("%s", (who, names) => expect(hurt(who)).toEqual(names));

  test("one more of a kind takes the next number", () => {
    expect(archmage("add Goblin; add goblin; add 2 goblins").order).toEqual([
      "Goblin",
      "Goblin 2",
      "Goblin 3",
      "Goblin 4",
    ]);
  });
});

test.each([
  ["g -3", '"g" could be Goblin 1 or Goblin 2'],
  ["g7 -3", 'Nobody here is called "g7"'],
  ["ada dazzled", "Did you mean dazed?"],
  ["ada dazed forever", '"forever" is no duration'],
  ["ada mod +2 luck", '"luck" takes no modifier'],
  ["ada -1d6 rolled 7", "A d6 cannot show 7"],
  ["ada -3 rolled 2", "rolls no dice"],
  ["ada -3 pass", "no roll for an outcome"],
  ["ada hit 19", "Give the damage"],
  ["ada attack g1 fireball", 'no one attack called "fireball"'],
  ['ada tag "unclosed', "not closed"],
  ["rat2 remove", "is for a whole mob"],
  ["g1 -5 dazed", "is a condition, not a type of damage"],
  ["add gob hidden", "could be"],
  ["-3", "Say who"],
  ["add Frumious", "The bestiary has no"],
  ["add Orc hp=lots", "hp: This must be a whole number."],
  ["add Orc speed=3", 'There is no key "speed"'],
  ["add 499 Orc hp=1", "at most 500 combatants"],
  ["pc ada", "already called ada"],
  ["treasure 10", "runs from 1 to 9"],
  ["next", "has not started"],
])("%s is refused with its cause, and changes nothing", (line, cause) => {
  const fight = archmage(CAST);
  const before = structuredClone(fight.table);
  expect(() => fight.run(line)).toThrow(cause);
  expect(fight.table).toEqual(before);
});

describe("the preview", () => {
  const preview = (line) =>
    previewLine(line, { scene: archmage(CAST).scene, selected: [], bestiary: [], encounters: [] });

  test("says what a line will do, up to its first roll", () => {
    expect(preview("rat -14 fire").text).toBe("Rat takes 14 fire: 2 fall, 2 left");
    expect(preview("ada attack g1").text).toBe("Rolls a d20: Attack, to hit");
    expect(preview("roll 2d6+1").text).toBe("Rolls 2d6+1");
  });

  test("completes names and verbs", () => {
    expect(["bo", "ada daz", "ada attack g1,bo"].map((line) => preview(line).completions[0].line)).toEqual([
      '"Bog Basilisk" ',
      "ada dazed ",
      'ada attack g1,"Bog Basilisk" ',
    ]);
  });
});
