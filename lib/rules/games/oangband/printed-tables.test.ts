import { expect, test } from "vitest";
import { BREATHS, HURLED } from "@/content/oangband/ranged";
import { SPELL_LISTS } from "@/content/oangband/spells";
import { rollChest } from "@/lib/rules/modules/traps-and-devices/random-traps";
import { activationOdds } from "@/lib/rules/modules/traps-and-devices/using-devices";
import { diceAt } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { scripted } from "@/lib/rules/testing/table";
import { breathDamage, diceAveraging, trapDie } from "./combat/arithmetic";
import { evasionOf } from "./numbers";
import { sleepingBonus } from "./characters/skills";
import printed from "./testing/printed-cells.json";

/** The figures are those of Alex Wilkins's spoilers, slips included. */
const pairs = (cells) => cells.split(" ").map((cell) => cell.split(":"));
const meanOf = (dice) =>
  dice
    .split(/(?=[+-])/)
    .reduce(
      (sum, term) =>
        sum + (term.includes("d") ? (term.split("d")[0] * (Number(term.split("d")[1]) + 1)) / 2 : Number(term)),
      0,
    );

test("all 201 chances to activate a device", () => {
  const cells = pairs(printed.activation);
  expect(cells).toHaveLength(201);
  for (const [margin, percent] of cells) {
    const [times, outOf] = activationOdds(50 + Number(margin), 50, false);
    expect((100 * times) / outOf).toBeCloseTo(Number(percent), 3);
  }
});

test("all 238 breaths", () => {
  const rows = Object.entries(printed.breaths).flatMap(([flag, cells]) => pairs(cells).map((cell) => [flag, ...cell]));
  expect(rows).toHaveLength(238);
  for (const [flag, hp, damage] of rows)
    expect([flag, hp, breathDamage(BREATHS[flag], Number(hp))]).toEqual([flag, hp, Number(damage)]);
});

test("the dice of 295 missiles, balls and bolts, of which 17 are misprinted", () => {
  const rows = Object.entries(printed.ranged).flatMap(([flag, cells]) =>
    pairs(cells).map(([average, dice]) => ({
      average: Number(average),
      dice,
      ours: diceAveraging(Number(average), HURLED[flag].dice),
    })),
  );
  const sound = rows.filter(({ average, dice }) => meanOf(dice) === average);
  const spelt = { "11d7-1": "10d7+1d7-1", "1d7+9": "10d1+1d7-1" };
  expect([rows.length, rows.length - sound.length]).toEqual([295, 17]);
  for (const { ours, dice } of sound) expect(ours).toBe(spelt[dice] ?? dice);
  for (const { ours, average } of rows) expect(meanOf(ours)).toBe(average);
});

test("the 71 chances of a chest's traps, over every throw of the dice, of which one is misprinted", () => {
  const wrong = [];
  for (const [depth, cells] of Object.entries(printed.chests)) {
    const counts = {};
    for (let code = 0; code < 6561 * 4; code++) {
      const faces = [
        ...[1, 9, 81, 729].map((place) => (Math.floor(code / place) % 9) + 1),
        Math.floor(code / 6561) + 1,
      ];
      const traps = rollChest({ dice: () => faces.shift() }, Number(depth)).traps.join(", ");
      counts[traps] = (counts[traps] ?? 0) + 1 / 4;
    }
    expect(Object.keys(counts).sort()).toEqual(Object.keys(cells).sort());
    for (const [traps, count] of Object.entries(cells))
      if (counts[traps] !== count) wrong.push([depth, traps, counts[traps]]);
  }
  expect(wrong).toEqual([["75", "explode, summon", 3232]]);
});

test("the mean power of a player's trap at 50 levels, of which the sixth is misprinted", () => {
  const ours = Array.from({ length: 50 }, (_, index) => trapDie(index + 1)).map(
    (die) => 3 + Math.floor(die / 2) + (die + 1) / 2,
  );
  expect(ours).toEqual(printed.trapPower.split(" ").map(Number).with(5, 10));
});

test("the bonus against sleepers", () => {
  const column = (calling) =>
    [1, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50].map((level) => sleepingBonus({ class: calling, level }, true));
  expect(column("rogue")).toEqual([10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]);
  expect(column("assassin")).toEqual([7, 9, 10, 12, 13, 15, 16, 18, 19, 21, 22]);
  expect(column("mage")).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
});

test("evasion, by Dexterity and by the weight of armour", () => {
  const evasion = (dex, level, weight) =>
    evasionOf(
      scripted("oangband")
        .character("Pell", { level, abilities: { dex }, worn: { weight }, specialties: ["evasion"] })
        .body("Pell"),
    );
  const stats = [10, 11, 12, 13, 14, 15, 16, 17, 18, "18/20", "18/40", "18/70", "18/100", "18/130", "18/160", "18/190"];
  expect(stats.map((dex) => evasion(dex, 1, 0))).toEqual([
    25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
  ]);
  expect(stats.map((dex) => evasion(dex, 1, 10))).toEqual([
    12, 13, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 18, 19, 19, 20,
  ]);
  for (const [level, full, reduced] of [
    [1, 9.1, 15.3],
    [5, 9.9, 16.5],
    [10, 10.8, 18],
    [15, 11.7, 19.5],
    [20, 12.6, 21],
    [25, 13.5, 22.5],
    [30, 14.4, 24],
    [35, 15.3, 25.5],
    [40, 16.2, 27],
    [45, 17.1, 28.5],
    [50, 18, 30],
  ])
    expect([full - 0.1, full, reduced - 0.1, reduced].map((pounds) => evasion(10, level, pounds))).toEqual([
      25, 12, 12, 0,
    ]);
});

test.each([
  ["mage", "Magic Missile", 1, "2d4 2d9 2d11"],
  ["mage", "Light Area", 3, "2d1 2d11 2d15"],
  ["mage", "Cure Light Wounds", 4, "2d6 2d17 2d22"],
  ["mage", "Stinking Cloud", 6, "7 21 28"],
  ["mage", "Lightning Bolt", 7, "2d8 11d8 15d8"],
  ["mage", "Cone of Cold", 13, "33 70 90"],
  ["mage", "Fire Bolt", 19, "9d8 16d8 20d8"],
  ["mage", "Frost Ball", 22, "52 80 100"],
  ["mage", "Fire Ball", 29, "84 105 125"],
  ["mage", "Starburst", 37, "92 125 175"],
  ["mage", "Acid Bolt", 16, "7d8 14d8 18d8"],
  ["mage", "Cloud Kill", 21, "31 60 80"],
  ["mage", "Acid Ball", 27, "54 100 140"],
  ["mage", "Ice Storm", 33, "99 150 210"],
  ["mage", "Meteor Swarm", 39, "158 180 220"],
  ["mage", "Mana Storm", 46, "212 220 260"],
  ["priest", "Cure Light Wounds", 1, "2d5 2d17 2d22"],
  ["priest", "Call Light", 3, "2d2 2d17 2d24"],
  ["priest", "Cure Serious Wounds", 7, "4d7 4d18 4d23"],
  ["priest", "Orb of Draining", 15, "3d6+10 3d6+37 3d6+52"],
  ["priest", "Cure Mortal Wounds", 17, "9d17 9d28 9d35"],
  ["priest", "Dispel Undead", 23, "1d69 1d150 1d210"],
  ["priest", "Dispel Evil", 27, "1d81 1d150 1d210"],
  ["priest", "Holy Word", 40, "1d160 1d200 1d280"],
  ["priest", "Ball of Light", 17, "34 100 140"],
  ["priest", "Holy Lance", 21, "31 75 105"],
  ["priest", "Annihilation", 40, "1d100+120 1d100+150 1d100+210"],
  ["priest", "Call on Varda", 48, "240 250 350"],
])("the %s's %s, from level %i, at 50 and heightened", (calling, name, lowest, dice) => {
  const spell = SPELL_LISTS[calling].find((each) => each.name === name);
  const first = ([working]) => (working.does === "one of" ? first(working.of[0]) : (working.power ?? working.amount));
  expect([spell.level, [lowest, 50, 70].map((level) => diceAt(first(spell.effects), level)).join(" ")]).toEqual([
    lowest,
    dice,
  ]);
});
