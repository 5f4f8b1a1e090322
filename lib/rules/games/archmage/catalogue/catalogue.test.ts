import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { tryLine } from "@/lib/rules/testing/random-fights";
import { atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { ENTRIES, FEATS } from "./entries";
import { diceOf } from "./formulas";
import { catalogueRows } from "./rows";

test("formulas become plain dice", () => {
  const numbers = { level: 5, tier: 2, wis: 4, dex: -1, con: 2, escalation: 0 };
  const formulas = [
    "3d6+wis*tier",
    "(level)d6",
    "(escalation)d6+dex",
    "2d8*10+dex*tier",
    "-max(dex,con)",
    "1d10*level",
    "level/2",
  ];
  expect(formulas.map((formula) => diceOf(formula, numbers))).toEqual([
    "3d6+8",
    "5d6",
    "-1",
    "2d8*10-2",
    "-2",
    "1d10*5",
    "2",
  ]);
});

test.each([
  ["barbarian", 1, 10, 0, 0],
  ["bard", 3, 8, 11, 8 + 10],
  ["cleric", 2, 10, 10, 20],
  ["fighter", 2, 8, 23, 0],
  ["paladin", 1, 9, 0, 0],
  // The adept's second Animal Companion is a talent of its own.
  ["ranger", 0, 12 + 1, 0, 6],
  ["rogue", 3, 8, 17, 0],
  ["sorcerer", 6, 9, 0, 20],
  // With the Utility Spell itself and Counter-magic.
  ["wizard", 4, 6, 0, 29 + 8 + 9 + 2],
])("the %s has all its features, talents, powers and spells", (calling, ...counts) => {
  const count = (kind) => ENTRIES.filter((entry) => entry.class === calling && entry.kind === kind).length;
  expect(["feature", "talent", "power", "spell"].map(count)).toEqual(counts);
});

test("every row has its own id, and reads as words", () => {
  const rows = catalogueRows();
  expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  expect(rows.filter(({ lines }) => lines.length === 0 || /undefined|\$|NaN/.test(lines.join()))).toEqual([]);
});

test("four in five entries that act in a fight are wholly automated, and three in five feats", () => {
  const share = (rows) => rows.filter(({ automated }) => automated === "whole").length / rows.length;
  expect(share(catalogueRows().filter(({ kind, inFight }) => kind !== "feat" && inFight))).toBeGreaterThanOrEqual(0.8);
  expect(share(catalogueRows().filter(({ kind }) => kind === "feat"))).toBeGreaterThanOrEqual(0.6);
});

/** Its own level, each at which a row changes it, and each tier's. */
function levelsOf(entry) {
  const scales = Object.values(entry.values ?? {}).some(Array.isArray);
  const all = [entry.level, 5, 8, ...Object.keys(entry.levels ?? {}).map(Number), ...(scales ? [3, 5, 7, 9] : [])];
  return [...new Set(all)].filter((level) => level >= entry.level);
}

function tableWith(entry, level, withFeats) {
  const calling = entry.class ?? "fighter";
  const granter = ENTRIES.find(({ grants }) => grants?.includes(entry.name));
  const needed = ENTRIES.filter(({ name }) => [entry.needs, granter?.needs, granter?.name].includes(name));
  const picks = [...needed, entry]
    .filter(({ kind }) => kind !== "feat")
    .map(({ id, options }) => ({ id, options: Object.keys(options ?? {}) }));
  const feats = FEATS.filter((feat) => feat.entry === entry && (withFeats || entry.kind === "feat")).map(
    ({ id }) => id,
  );
  const abilities = { str: 16, con: 14, dex: 16, int: 16, wis: 16, cha: 14 };
  const sheet = {
    class: calling,
    level,
    race: entry.races?.[0] ?? "",
    abilities,
    shield: true,
    build: { picks, feats, twoWeapons: true },
  };
  return atTable("archmage", "", seededDice(`${entry.id} ${level}`))
    .character("Ada", sheet)
    .creature(
      {
        name: "Ghoul",
        type: "undead",
        level,
        hp: 38,
        initiative: 0,
        ac: 12 + level,
        pd: 10 + level,
        md: 10 + level,
        vulnerabilities: ["fire"],
        attacks: [{ name: "Claw", bonus: 7 + level, damage: "3" }],
      },
      2,
    )
    .play(
      `pc Bo hp=60; add 4 Rat mook hp=5 damage=1; rule character_initiative auto; start; escalation 3; bo -35; bo dazed save; "Ghoul 1" -20; bo engage "Ghoul 1"`,
    );
}

/** Presses every button of Ada's, trades blows, and takes the first choice of whatever comes up. */
function playOut(table) {
  const answerAll = () => {
    for (let prompt, left = 40; (prompt = promptViews(table.scene, null)[0]); left--) {
      expect(left, prompt.title).toBeGreaterThan(0);
      table.run(prompt.roll ? prompt.answer : (prompt.choices[0]?.line ?? prompt.answer));
    }
  };
  for (let round = 0; round < 2; round++) {
    const { attacks, sections } = table.card("Ada");
    const uses = sections.flatMap(({ rows }) =>
      rows.flatMap(({ power, actions }) => (power && actions?.[0]?.line.includes(" use ") ? actions[0].line : [])),
    );
    const blows = attacks.flatMap(({ before, after, targets, spread }) =>
      targets[0] ? `${before} @${targets[0].id} ${after} ${spread?.word ?? ""}` : [],
    );
    const riders = attacks.flatMap(({ before, after, targets, riders }) =>
      riders.map(({ word }) => `${before} @${targets[0]?.id} ${after} ${word}`),
    );
    for (const line of [
      ...uses,
      ...blows,
      ...riders,
      `"Ghoul 2" attack ada`,
      `"Ghoul 2" attack bo`,
      `"Ghoul 2" disengage`,
      "bo attack rat",
      ...Array(5).fill("next"),
    ]) {
      tryLine(table, line);
      answerAll();
    }
  }
  table.play("end; rest quick");
}

describe.each([...new Set(ENTRIES.map((entry) => entry.class))])("every entry of %s", (calling) => {
  test("plays at each level that changes it, with its feats and without", () => {
    for (const entry of ENTRIES.filter((each) => each.class === calling))
      for (const level of levelsOf(entry))
        for (const withFeats of entry.feats && entry.kind !== "feat" ? [false, true] : [false]) {
          const table = tableWith(entry, level, withFeats);
          expect(() => playOut(table), `${entry.id} at level ${level}`).not.toThrow();
          expect(table.log + JSON.stringify(table.card("Ada")), entry.id).not.toMatch(/undefined|NaN|\$[a-z]/);
        }
  }, 120_000);
});
