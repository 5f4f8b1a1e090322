import { describe, expect, it } from "vitest";
import { compileDice } from "@/lib/dice/compile";
import { diceAt } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { SPELL_LISTS } from "./index";

const ALL = Object.values(SPELL_LISTS).flat();
const find = (list, name) => SPELL_LISTS[list].find((spell) => spell.name === name);
const formulasOf = (working) =>
  working.does === "one of"
    ? working.of.flat().flatMap(formulasOf)
    : [working.power, working.radius, working.amount, working.turns, working.beams, working.squares].filter(
        (formula) => typeof formula === "string",
      );
const strengthAt = (spell, level) => diceAt(formulasOf(spell.effects[0])[0], level);

describe("Oangband's spell lists", () => {
  it.each([
    ["mage", 59, 0],
    ["priest", 58, 0],
    ["rogue", 34, 2],
    ["ranger", 33, 30],
    ["paladin", 21, 3],
  ])("gives the %s %i differently named spells, %i of them with no known effect", (list, length, unknown) => {
    const spells = SPELL_LISTS[list];
    expect(spells).toHaveLength(length);
    expect(new Set(spells.map((spell) => spell.name)).size).toBe(length);
    expect(spells.filter(({ effects }) => effects.length === 0)).toHaveLength(unknown);
  });

  it("has no v printed for a u in a name or a book", () => {
    const words = ALL.flatMap((spell) => `${spell.name} ${spell.book}`.split(" "));
    expect([...new Set(words.filter((word) => word.includes("v")))].sort()).toEqual([
      "Clairvoyance",
      "Evil",
      "Evocations",
      "Invisible",
      "Level",
      "Novice's",
      "Remove",
    ]);
  });

  it("has formulas that compile at every level that can cast them", () => {
    for (const spell of ALL)
      for (const formula of spell.effects.flatMap(formulasOf)) {
        expect(formula).toMatch(/^[\dLd+\-*/()]+$/);
        for (let level = spell.level; level <= 50; level++)
          expect(() => compileDice(diceAt(formula, level)), `${spell.name} at ${level}`).not.toThrow();
      }
  });

  // The spoilers' own figures, but for two slips: Acid Bolt at 70 and Acid Ball at 27.
  it.each([
    ["mage", "Magic Missile", 1, "2d4", "2d9", "2d11"],
    ["mage", "Light Area", 3, "2d1", "2d11", "2d15"],
    ["mage", "Cure Light Wounds", 4, "2d6", "2d17", "2d22"],
    ["mage", "Stinking Cloud", 6, "7", "21", "28"],
    ["mage", "Lightning Bolt", 7, "2d8", "11d8", "15d8"],
    ["mage", "Cone of Cold", 13, "33", "70", "90"],
    ["mage", "Fire Bolt", 19, "9d8", "16d8", "20d8"],
    ["mage", "Frost Ball", 22, "52", "80", "100"],
    ["mage", "Fire Ball", 29, "84", "105", "125"],
    ["mage", "Starburst", 37, "92", "125", "175"],
    ["mage", "Acid Bolt", 16, "7d8", "14d8", "18d8"],
    ["mage", "Cloud Kill", 21, "31", "60", "80"],
    ["mage", "Acid Ball", 27, "54", "100", "140"],
    ["mage", "Ice Storm", 33, "99", "150", "210"],
    ["mage", "Meteor Swarm", 39, "158", "180", "220"],
    ["mage", "Mana Storm", 46, "212", "220", "260"],
    ["priest", "Cure Light Wounds", 1, "2d5", "2d17", "2d22"],
    ["priest", "Call Light", 3, "2d2", "2d17", "2d24"],
    ["priest", "Cure Serious Wounds", 7, "4d7", "4d18", "4d23"],
    ["priest", "Orb of Draining", 15, "3d6+10", "3d6+37", "3d6+52"],
    ["priest", "Cure Mortal Wounds", 17, "9d17", "9d28", "9d35"],
    ["priest", "Dispel Undead", 23, "1d69", "1d150", "1d210"],
    ["priest", "Dispel Evil", 27, "1d81", "1d150", "1d210"],
    ["priest", "Holy Word", 40, "1d160", "1d200", "1d280"],
    ["priest", "Ball of Light", 17, "34", "100", "140"],
    ["priest", "Holy Lance", 21, "31", "75", "105"],
    ["priest", "Annihilation", 40, "1d100+120", "1d100+150", "1d100+210"],
    ["priest", "Call on Varda", 48, "240", "250", "350"],
  ])("scales the %s's %s from level %i", (list, name, lowest, ...dice) => {
    const spell = find(list, name);
    expect(spell.level).toBe(lowest);
    expect([lowest, 50, 70].map((level) => strengthAt(spell, level))).toEqual(dice);
  });

  it("gives the paladin a weaker Orb of Draining", () => {
    const orb = find("paladin", "Orb of Draining");
    expect(orb.level).toBe(22);
    expect([22, 50].map((level) => strengthAt(orb, level))).toEqual(["3d6+10", "3d6+24"]);
  });

  it.each(["priest", "paladin"])("widens the %s's Orb of Draining at level 30 and no further", (list) => {
    const { radius } = find(list, "Orb of Draining").effects[0];
    expect([22, 29, 30, 70].map((level) => diceAt(radius, level))).toEqual(["1", "1", "2", "2"]);
  });
});
