import { expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";

const STRUCK = "pc Ada ac=18; pc Bo; bo init 20; ada init 10; start; ada lastgasp turned to stone; next";

test("the first save waits for the single action, and the fourth failure is the end", () => {
  const fight = archmage(STRUCK);
  expect(fight.of("Ada").lastGasp).toBe(0);
  expect(fight.play("next rolled 15").of("Ada").lastGasp).toBe(1);
  expect(fight.play("next rolled 3; next; next rolled 11; next").of("Ada")).toMatchObject({
    lastGasp: 3,
    status: "up",
  });
  expect(fight.play("next rolled 15").of("Ada").status).toBe("dead");
  expect(fight.chips("Ada")).toEqual(["turned to stone"]);
});

test("an ally's extra save needs 11, and failing it is not counted", () => {
  const fight = archmage(`${STRUCK}; next rolled 9; bo assist ada rolled 10`);
  expect(fight.of("Ada").lastGasp).toBe(1);
  expect(fight.play("next rolled 12; next").of("Ada").lastGasp).toBe(2);
  expect(fight.play("bo assist ada rolled 11; next").of("Ada").lastGasp).toBeNull();
});

test.each([
  [16, "No actions until the next turn"],
  [20, "has this turn in full"],
])("a %i on a later turn frees the victim: %s", (face, ruling) => {
  const fight = archmage(`${STRUCK}; next rolled 4; next rolled ${face}`);
  expect(fight.of("Ada").lastGasp).toBeNull();
  expect(fight.report.log.at(-1)).toContain(ruling);
});

test("a 16 on the first turn frees the victim with no failure", () => {
  expect(archmage(`${STRUCK}; next rolled 16`).of("Ada").lastGasp).toBeNull();
});

test("a second death attack does not restart the count", () => {
  expect(archmage(`${STRUCK}; next rolled 2; ada lastgasp`).of("Ada").lastGasp).toBe(1);
});

test("the victim is helpless after a failure only under the house rule", () => {
  const fight = archmage(`${STRUCK}; next rolled 2`);
  expect(fight.stats("Ada").AC).toBe("18");
  expect(fight.play("rule last_gasp_helpless on").stats("Ada").AC).toBe("14");
  expect(fight.of("Ada").conditions).toEqual(["helpless"]);
});

test.each(["archmage", "spellcraft"])(
  "at a %s table the save waits under Due now, and lapses when help comes first",
  (ruleset) => {
    const fight = atTable(
      ruleset,
      "pc Ada; pc Bo; pc Cy; bo init 6; ada init 5; cy init 4; start; ada lastgasp; next; next",
    );
    expect(fight.due).toEqual(["Ada's last gasp: death"]);
    expect(fight.play("cy assist ada pass").due).toEqual([]);
    expect(fight.log).toContain("No longer due: Ada's last gasp save");
  },
);
