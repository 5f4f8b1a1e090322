import { expect, it } from "vitest";
import { compileDice } from "@/lib/dice/compile";
import { diceAt, type Formula, type SpellEffect } from "@/lib/rules/modules/traps-and-devices/spell-effects";
import { DEVICES } from ".";

const { staff, wand, rod } = DEVICES;

function formulasIn(working: SpellEffect): Formula[] {
  switch (working.does) {
    case "project":
      return working.radius ? [working.power, working.radius] : [working.power];
    case "heal":
      return [working.amount];
    case "boon":
      return [working.turns];
    case "one of":
      return working.of.flat().flatMap(formulasIn);
    default:
      return [];
  }
}

const outcomes = (name: string): SpellEffect[][] =>
  wand[name]!.effects.flatMap((working) => (working.does === "one of" ? working.of : []));

it("has 37 staffs, 36 wands and 35 rods", () => {
  expect([staff, wand, rod].map((table) => Object.keys(table).length)).toEqual([37, 36, 35]);
});

it("has the spoilers' figures", () => {
  expect(staff["Mana Storm"]).toMatchObject({
    depth: 90,
    value: 7000,
    charges: 6,
    effects: [
      { kind: "mana", power: "1d75+125", shape: "sphere", radius: "5", width: 20 },
      { does: "backlash", amount: 20 },
    ],
  });
  expect(wand["Magic Missile"]).toMatchObject({ depth: 3, value: 200, charges: 14, effects: [{ power: "2d6" }] });
  expect(wand.Unmaking).toMatchObject({ depth: 100, value: 150_000, charges: 5, artifact: true });
  expect(rod.Restoration).toMatchObject({ depth: 80, value: 25_000, charges: 950 });
  expect(diceAt(formulasIn(wand["Fire Balls"]!.effects[0]!)[0]!, 50)).toBe("100");
});

it("corrects the spoilers' slips", () => {
  expect(staff.Holiness!.effects[0]).toMatchObject({ kind: "dispel evil", power: "120" });
  expect(rod["Acid Bolts"]!.effects).toMatchObject([{ power: "(6+L/10)d8" }]);
});

it("weights the wands that act at random", () => {
  expect(outcomes("Wonder")).toHaveLength(24);
  const shapes = outcomes("Unmaking").map(([first]) => (first?.does === "project" ? first.shape : "none"));
  const count = (shape: string): number => shapes.filter((each) => each === shape).length;
  expect(["bolt", "ball", "cloud", "arc", "none"].map(count)).toEqual([8, 2, 1, 5, 2]);
});

it.each([1, 50])("compiles every formula at level %i", (level) => {
  for (const [name, { effects }] of Object.values(DEVICES).flatMap((table) => Object.entries(table)))
    for (const formula of effects.flatMap(formulasIn))
      expect(compileDice(diceAt(formula, level)).note, `${name}: ${formula}`).toBeFalsy();
});
