import { expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";

const FIGHT = "pc Ada hp=30; pc Bo hp=20; add Orc hp=12; title Ford; initiative ada=20 bo=15 orc=10; start; next";

test("a paused fight waits while another runs, and resumes with today's wounds", () => {
  const table = archmage(`${FIGHT}; orc -5; ada dazed save; pause`);
  expect([table.order, table.of("Ada").conditions]).toEqual([["Ada", "Bo"], []]);
  table.play("add Rat hp=3; ada -7; end; resume ford");
  expect([table.turn, table.of("Orc").hp]).toEqual(["Bo", 7]);
  expect(table.of("Ada")).toMatchObject({ hp: 23, conditions: ["dazed"] });
});

test("resuming one fight pauses the other, and undo swaps them back", () => {
  const table = archmage(`${FIGHT}; pause; add Rat hp=3; title Cellar; resume ford`);
  expect(table.table.paused.map(({ fight }) => fight.name)).toEqual(["Cellar"]);
  expect(table.play("undo").order).toEqual(["Ada", "Bo", "Rat"]);
});

test("a character who has left since the pause leaves the order, and the turn passes on", () => {
  const table = archmage(`${FIGHT}; bo engage orc; orc dazed until start bo; pause`);
  table.apply({ do: "retire", id: table.body("Bo").id }).play("resume");
  expect([table.order, table.turn]).toEqual([["Ada", "Orc"], "Orc"]);
  expect(table.play("next").of("Orc").conditions).toEqual([]);
});

test("its prompts wait with it", () => {
  const table = atTable("archmage", `${FIGHT}; bo dazed save; next; pause`);
  expect(table.due).toEqual([]);
  expect(table.play("resume").due).toEqual(["Bo saves against dazed."]);
});
