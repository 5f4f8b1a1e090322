import { expect, onTestFinished, test } from "vitest";
import { withModules } from "@/lib/rules/engine/modules";
import { RULESETS } from "@/lib/rules/games";
import { scripted } from "@/lib/rules/testing/table";
import { pebbles } from "./index";

test("a new game plays a fight, with one folder and one line", () => {
  RULESETS.push(withModules(pebbles));
  onTestFinished(() => void RULESETS.pop());

  const table = scripted("pebbles", "pc Ada; add Crow; start rolled 5 2; ada gather; ada gather");
  expect([table.order, table.last]).toEqual([["Ada", "Crow"], "Ada picks up a pebble"]);
  table.play("ada attack crow rolled 3; next; crow attack ada rolled 4; next");
  expect([table.of("Crow").hp, table.of("Ada").hp, table.turn]).toEqual([7 - 5, 10 - 4, "Ada"]);
  expect(table.play("ada attack crow rolled 2").of("Crow").status).toBe("dead");
  expect(table.play("undo").of("Crow").hp).toBe(2);
});
