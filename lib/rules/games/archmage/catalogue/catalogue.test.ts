import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { tryLine } from "@/lib/rules/testing/random-fights";
import { atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { tierOf } from "../characters/modifiers";
import { gearOf } from "../items/names";
import { ENTRIES, FEATS, namesOf } from "./entries";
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
  ["chaos mage", 2, 8, 0, 29],
  ["commander", 2, 12, 15 + 15, 0],
  // Each talent has its adept's. Beast Form, its attack and Scout Form are powers too.
  ["druid", 4, 6 + 6, 7 + 13 + 3, 61],
  // A form's three attacks are one entry, and a ki power is part of its talent or feat.
  ["monk", 5, 14, 15, 0],
  ["necromancer", 6, 8, 0, 26],
  ["occultist", 6, 9, 0, 18],
])("the %s has all its features, talents, powers and spells", (calling, ...counts) => {
  const count = (kind) => ENTRIES.filter((entry) => entry.class === calling && entry.kind === kind).length;
  expect(["feature", "talent", "power", "spell"].map(count)).toEqual(counts);
});

test("every row has its own id, and reads as words", () => {
  const rows = catalogueRows();
  expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  expect(rows.filter(({ lines }) => lines.length === 0 || /undefined|\$|NaN/.test(lines.join()))).toEqual([]);
});

test("of the entries that act in a fight, the core classes' are wholly automated four times in five, and the others' 65% of the time", () => {
  const share = (rows) => rows.filter(({ automated }) => automated === "whole").length / rows.length;
  const LATER = ["chaos mage", "commander", "druid", "monk", "necromancer", "occultist"];
  const [entries, feats] = [false, true].map((isFeat) =>
    catalogueRows().filter(
      ({ kind, inFight }) => kind !== "item" && (isFeat ? kind === "feat" : kind !== "feat" && inFight),
    ),
  );
  expect(share(entries.filter((row) => !LATER.includes(row.class)))).toBeGreaterThanOrEqual(0.8);
  expect(share(entries.filter((row) => LATER.includes(row.class)))).toBeGreaterThanOrEqual(0.65);
  expect(share(feats)).toBeGreaterThanOrEqual(0.6);
});

/** Its own level, each at which a row changes it, and each tier's. */
function levelsOf(entry) {
  const scales = Object.values(entry.values ?? {}).some(Array.isArray);
  if (entry.kind === "item") return [1, 5, 8].filter((level) => level >= entry.level);
  const all = [entry.level, 5, 8, ...Object.keys(entry.levels ?? {}).map(Number), ...(scales ? [3, 5, 7, 9] : [])];
  return [...new Set(all)].filter((level) => level >= entry.level);
}

/** Someone who can use that item. */
function classFor({ chakra, suits }) {
  return chakra === "symbol" || suits === "divine"
    ? "cleric"
    : ["wand", "staff"].includes(chakra) || suits === "arcane"
      ? "wizard"
      : "fighter";
}
const SPELLS = {
  cleric: ["cleric/javelin-of-faith", "cleric/bless"],
  wizard: ["wizard/ray-of-frost", "wizard/acid-arrow"],
};

function tableWith(entry, level, withFeats) {
  const calling = entry.class ?? classFor(entry);
  const kin = ENTRIES.filter((each) => each.class === entry.class);
  const patchesOf = (each) => [each, ...Object.values(each.levels ?? {}), ...Object.values(each.feats ?? {})];
  const granter = kin.find((each) => patchesOf(each).some(({ grants }) => grants?.includes(entry.name)));
  const needed = kin.filter(({ name }) => [entry.needs, granter?.needs, granter?.name].includes(name));
  const picks = [...needed, entry]
    .filter(({ kind }) => kind !== "feat" && kind !== "item")
    .map(({ id, options }) => ({ id, options: Object.keys(options ?? {}) }));
  const feats = FEATS.filter((feat) => feat.entry === entry && (withFeats || entry.kind === "feat")).map(
    ({ id }) => id,
  );
  const isItem = entry.kind === "item";
  const abilities = { str: 16, con: 14, dex: 16, int: 16, wis: 16, cha: 14 };
  const sheet = {
    class: calling,
    level,
    race: entry.races?.[0] ?? "",
    abilities,
    shield: true,
    melee: { die: entry.suits === "two hands" ? 10 : 8 },
    build: { picks: isItem ? (SPELLS[calling] ?? []).map((id) => ({ id })) : picks, feats, twoWeapons: true },
    gear: isItem ? [gearOf(entry, tierOf(level))] : [],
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
function playOut(table, entry) {
  const answerAll = () => {
    for (let prompt, left = 40; (prompt = promptViews(table.scene, null)[0]); left--) {
      expect(left, prompt.title).toBeGreaterThan(0);
      table.run(prompt.roll ? prompt.answer : (prompt.choices[0]?.line ?? prompt.answer));
    }
  };
  for (let round = 0; round < 2; round++) {
    // Cards that need a stance are reached by their lines, whether or not it is on.
    const closed = (table.card("Ada").sections.find(({ title }) => title === "Not open just now")?.rows ?? [])
      .filter(({ label }) => round === 0 && namesOf(entry).includes(label))
      .flatMap(({ label }) => [`ada attack "Ghoul 1" "${label}"`, `ada use "${label}"`]);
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
      ...closed,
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

const folderOf = ({ id }) => id.split("/")[0];

describe.each([...new Set(ENTRIES.map(folderOf))])("every entry under %s", (folder) => {
  test("plays at each level that changes it, with its feats and without", () => {
    for (const entry of ENTRIES.filter((each) => folderOf(each) === folder))
      for (const level of levelsOf(entry))
        for (const withFeats of entry.feats && entry.kind !== "feat" ? [false, true] : [false]) {
          const table = tableWith(entry, level, withFeats);
          expect.soft(() => playOut(table, entry), `${entry.id} at level ${level}`).not.toThrow();
          expect.soft(table.log + JSON.stringify(table.card("Ada")), entry.id).not.toMatch(/undefined|NaN|\$[a-z]/);
        }
  }, 120_000);
});
