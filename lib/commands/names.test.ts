import { expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { checked } from "@/lib/refusal";
import { rulesetNamed } from "@/lib/rules/games";
import { archmage, scripted } from "@/lib/rules/testing/table";
import { refereeView } from "@/lib/rules/views/referee";
import { fieldInWords } from "@/lib/words";

const GOBLINS = "pc Ada hp=30; add 2 Goblin hp=20; add 5 Goblin Rabble mook hp=4; add Bog Basilisk hp=50";

test.each([
  ["g2 -7 fire", "Goblin 2", 13],
  ["goblin 2 -1", "Goblin 2", 19],
  ["goblin rabble -1", "Goblin Rabble", 19],
  ["goblin rabble 3 -4", "Goblin Rabble", 16],
  ["ada,goblin 1 -2", "Goblin 1", 18],
  ["bog basilisk -5", "Bog Basilisk", 45],
])("%s hurts %s", (line, name, hp) => {
  expect(archmage(`${GOBLINS}; ${line}`).of(name).hp).toBe(hp);
});

test("a target can be named with spaces too", () => {
  expect(archmage(`${GOBLINS}; ada engage goblin 2`).chips("Ada")).toEqual(["engaged: Goblin 2"]);
});

test("a negative amount is refused", () => {
  expect(() => archmage(`${GOBLINS}; ada --5`)).toThrow("cannot be negative");
});

test.each([
  ["archmage", "stunned", "#2 stunned, so can take no actions"],
  ["spellcraft", "asleep", "#2 asleep, so can take no actions"],
  ["oangband", "asleep", "#2 cannot act just now"],
])("in %s, a %s mook that attacks is remarked on", (ruleset, condition, advice) => {
  const fight = scripted(ruleset, `pc Ada hp=90; add 3 Rat mook hp=4; rat2 ${condition}`, seededDice(1));
  expect(fight.play("rat attack ada").log).toContain(advice);
});

test("one that is killed outright shows no hit points", () => {
  expect(refereeView(archmage("add Orc hp=9; orc kill").scene).rows[0].hp).toEqual({ now: 0, max: 9 });
});

test("a device's button does nothing once that device has gone", () => {
  const table = archmage("pc Ada; ada finds wand of sleep; ada finds wand of sleep", () => 1);
  const { line } = table.card("Ada").sections[0].rows[0].actions.at(-1);
  expect(() => table.play(`${line}; ${line}`)).toThrow("That device is gone");
  expect(table.body("Ada").sheet.devices).toHaveLength(1);
});

test.each([
  ["ada attack", /^Something is missing. Give a target.$/],
  ["ada hit 19", /^Something is missing. Give the damage.$/],
])("%s is refused in plain words", (line, words) => {
  expect(() => archmage(`${GOBLINS}; ${line}`)).toThrow(words);
});

test("a choice that can be left blank does not list the blank", () => {
  expect(() => checked(rulesetNamed("archmage").stats.sheet, { class: "knight" })).toThrow("must be one of: barbarian");
});

test("a field is named as a person would say it", () => {
  expect(["hitDie", "sheet.gear.2.name", "sheet.overrides.ac"].map(fieldInWords)).toEqual([
    "hit die",
    "gear 3, name",
    "AC",
  ]);
});
