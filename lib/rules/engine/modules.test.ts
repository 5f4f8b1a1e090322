import { describe, expect, test } from "vitest";
import { previewLine } from "@/lib/commands/preview";
import { seededDice } from "@/lib/dice/source";
import { rulesetNamed } from "@/lib/rules/games";
import { manaOf } from "@/lib/rules/games/oangband/numbers";
import { atTable } from "@/lib/rules/testing/table";
import { refereeView } from "@/lib/rules/views/referee";
import { extended, startingHouseRules } from "./modules";

function newCampaign(ruleset) {
  const table = atTable(ruleset, "pc Ada hp=30", seededDice(1));
  table.table.houseRules = startingHouseRules(rulesetNamed(ruleset));
  return table;
}
const off = ({ table }) => Object.keys(table.houseRules).filter((key) => table.houseRules[key] === "off");

test("a new campaign has only its own game's modules", () => {
  expect(off(newCampaign("archmage"))).toEqual(["creature_powers", "traps_and_devices", "mass_battles"]);
  expect(off(newCampaign("oangband"))).toEqual(["creature_powers", "mass_battles"]);
});

test("a module that is off offers no button and no completion", () => {
  const table = newCampaign("archmage");
  const offers = () => [
    JSON.stringify(refereeView(table.scene).actions).includes("mass battle"),
    JSON.stringify(table.play("add Orc hp=9").card("Orc")).includes("Give it a power"),
    previewLine("ada transf", { scene: table.scene, selected: [], bestiary: [], encounters: [] }).completions.length >
      0,
  ];
  expect(offers()).toEqual([false, false, false]);
  table.play("end; rule mass_battles on; rule creature_powers on");
  expect(offers()).toEqual([true, true, true]);
});

describe.each([
  ["creature_powers", "add Orc hp=9; orc power fire drake"],
  ["traps_and_devices", "ada finds 30 wand"],
  ["mass_battles", "unit Militia figures=20 hd=1 ac=7"],
])("%s", (key, lines) => {
  test("is switched on by its command, and off again by undo", () => {
    const table = newCampaign("archmage").play(lines);
    expect([off(table).length, off(table).includes(key)]).toEqual([2, false]);
    expect(off(table.play("undo"))).toContain(key);
  });

  test("cannot be switched off while it is in use", () => {
    expect(() => newCampaign("archmage").play(`${lines}; rule ${key} off`)).toThrow("cannot be switched off");
  });
});

test("a clash of names stops the app at its start", () => {
  expect(() => extended(rulesetNamed("archmage"), { conditions: { dazed: "" } })).toThrow('has "dazed"');
});

test("a borrowed summons leaves a monster's own mana alone", () => {
  const table = newCampaign("oangband").creature({ name: "Adept", level: 10, ac: 20, hp: 50, mana: 40 });
  table.play("adept power goblin wizard; adept summon");
  expect(manaOf(table.scene, table.body("Adept"))).toEqual({ left: 40, most: 40 });
});

test("while a module is off, its conditions are labels and its words are in no hint", () => {
  const table = atTable("archmage", "rule creature_powers off; add Ogre hp=40; ogre poisoned save");
  expect([table.table.houseRules.creature_powers, table.body("Ogre").effects]).toMatchObject([
    "off",
    [{ what: { kind: "tag", text: "poisoned" }, ends: { kind: "save" } }],
  ]);
  expect(() => table.play("ogre po")).toThrow("Did you mean potion?");
});
