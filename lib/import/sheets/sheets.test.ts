import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { RULESETS } from "@/lib/rules/games";
import { blocksIn, read } from "../testing/reading";
import { layoutFor } from "./layouts";
import { bestiaryCsv, templateCsv } from "./write-sheets";

const ROWS = [
  ["Name", "Level", "HP", "AC", "PD", "MD", "Initiative", "Attack bonus", "Damage"],
  ["Wëir Eel", 3, 1200, 19, 17, 13, -1, 8, "2d6"],
];
const EEL = {
  name: "Wëir Eel",
  level: 3,
  hp: 1200,
  ac: 19,
  pd: 17,
  md: 13,
  initiative: -1,
  attacks: [{ bonus: 8, damage: "2d6" }],
};
const joined = (separator, rows = ROWS) => rows.map((row) => row.join(separator)).join("\n");

test.each(
  Object.entries({
    commas: joined(","),
    "pasted cells": joined("\t"),
    "semicolons and a thousands point": `sep=;\n${joined(";").replace("1200", "1.200")}`,
    "a title, empty rows and a total": `My monsters, mostly wet\n\n${joined(",").replace("\n", "\n,,,\n")}\nTotal,,1200`,
    "other headings": joined(",").replace("Name,Level,HP", "MONSTER, lvl ,Hit Points (max)"),
    "typed numbers": joined(",").replace("3,1200", '3rd,"1,200"').replace("-1,8", "−1,+8.0"),
    "Windows' old encoding": Buffer.from(joined(","), "latin1"),
    "a Markdown table": ROWS.map((row) => `| ${row.join(" | ")} |`).join("\n|---|---|\n"),
  }),
)("a sheet reads the same with %s", async (_, content) => {
  expect(await blocksIn(content)).toMatchObject([EEL]);
});

test("so does a workbook", async () => {
  expect(await blocksIn(await writeXlsxFile(ROWS).toBuffer())).toMatchObject([EEL]);
});

test("a bad row is named by its line, past a cell of several lines", async () => {
  const { finds, problems } = await read('Name,Level,HP,Notes\nEel,1,5,"two\nlines"\nRat,1,7.5\nBat,1,4,a,b');
  expect(finds).toHaveLength(1);
  expect(problems).toMatchObject([{ line: 4, message: 'Rat: HP is "7.5", which is not a whole number.' }, { line: 5 }]);
});

test("columns that it does not know can be matched", async () => {
  const text = "Bestie;Stufe;Leben\nAal;2;30";
  expect((await read(text)).sheets[0].columns.map(({ heading, key }) => heading + key)).toEqual([
    "Bestie",
    "Stufe",
    "Leben",
  ]);
  expect(await blocksIn(text, { columns: { Bestie: "name", Stufe: "level", Leben: "hp" } })).toMatchObject([
    { name: "Aal", level: 2, hp: 30 },
  ]);
});

describe.each(RULESETS)("under $name", (rules) => {
  test.each([
    ["creatures", "creature"],
    ["characters", "character"],
  ])("the template for %s imports", async (rows, kind) => {
    expect(await read(templateCsv(rules.name, rows))).toMatchObject({
      finds: [{ kind, ruleset: rules.name }],
      problems: [],
    });
  });

  test("the bestiary's numbers come back from its CSV, in which no text is a formula", async () => {
    const shipped = shippedCreatures(rules).map(({ block }) => block);
    const blocks = [...shipped, { ...shipped[0], name: "=HYPERLINK(1)", notes: "+cmd\n@x", description: "-2" }];
    const csv = bestiaryCsv(rules.name, blocks);
    expect(csv).not.toMatch(/(?:^|,)"?(?:=HYPER|\+cmd)/m);
    const numbers = (block) => ({
      ...layoutFor(rules.name).figures(block),
      attacks: null,
      name: block.name,
      notes: block.notes,
      mook: block.mook,
    });
    expect((await blocksIn(csv, { ruleset: rules.name })).map(numbers)).toEqual(blocks.map(numbers));
  });
});
