import { describe, expect, test } from "vitest";
import { drainedCharges, keptNear } from "../combat/arithmetic";
import { delve, lost } from "../testing/delve";

const strikes = (blow, sheet = {}, faces = {}, more = {}) =>
  delve(sheet, { level: 20, blows: [blow], ...more }, faces).play("start; dummy attack ada; dummy free");

describe("blows", () => {
  test("power 60 and level 20 roll a d120 against three quarters of AC 80, and a d100 when stunned", () => {
    const table = delve({ ac: 80 }, { level: 20, blows: [{ dice: "1d4" }] });
    expect(table.play("dummy odds ada").result.chance).toBeCloseTo(0.05 + 0.9 * (60 / 120));
    expect(table.play("dummy stunned; dummy odds ada").result.chance).toBeCloseTo(0.05 + 0.9 * (40 / 100));
  });

  test.each([
    [50, 80],
    [150, 40],
    [159, 40],
  ])("AC %i lets %i of 100 through", (ac, damage) => {
    expect(lost(strikes({ method: "touch", dice: "100" }, { ac }), "Ada")).toBe(damage);
  });

  test("a burn of 27 does 5/9 past one resistance, 11/27 past two, and 1/3 to the immune", () => {
    const burn = { method: "touch", effect: "burn", dice: "27" };
    const twice = delve({ resists: ["fire"] }, { blows: [burn] });
    twice.body("Ada").effects.push({
      id: "e",
      what: { kind: "condition", name: "resisting fire" },
      ends: { kind: "never" },
      mook: null,
    });
    expect(
      [strikes(burn, { resists: ["fire"] }), twice.play("dummy attack ada"), strikes(burn, { immune: ["fire"] })].map(
        (table) => lost(table, "Ada"),
      ),
    ).toEqual([15, 11, 9]);
  });

  test.each([
    ["claw", "Cuts 100 · nasty"],
    ["punch", "Stun 50"],
    ["touch", undefined],
  ])("the most that a 4d5 %s can do has severity 4", (method, chip) => {
    expect(strikes({ method, dice: "4d5" }).chips("Ada")[0]).toBe(chip);
  });

  test("a dose of 20 poisons for up to 24, or 10 past one resistance, and then for up to 13 more", () => {
    const sting = { method: "sting", effect: "poison", dice: "20" };
    expect(strikes(sting, { resists: ["poison"] }).chips("Ada")).toEqual(["Poison 10"]);
    expect(strikes(sting).play("dummy attack ada; dummy free").chips("Ada")).toEqual(["Poison 37"]);
    expect(strikes(sting).play("ada cure poison").chips("Ada")).toEqual([]);
  });

  test("paralysis lasts up to 4 and half its level, unless saved against or with free action", () => {
    const touch = { method: "touch", effect: "paralyse" };
    expect(strikes(touch).chips("Ada")).toEqual([expect.stringMatching(/^Paralysed.*14 rounds/)]);
    expect(strikes(touch, { save: 40 }, { "saving throw": 40 }).chips("Ada")).toEqual([]);
    expect(strikes(touch, { protections: ["free action"] }).chips("Ada")).toEqual([]);
  });

  test("a thief takes a twelfth and up to 25 more, blinks 45 squares, and strikes no more", () => {
    const table = delve({ coins: 1200 }, { blows: [{ effect: "steal gold" }, { dice: "9" }] }).play("dummy attack ada");
    expect([table.body("Ada").sheet.coins, lost(table, "Ada"), table.last]).toEqual([
      1075,
      0,
      "Dummy blinks 45 squares away",
    ]);
  });

  test("a drain takes a point, or 5 above 18, and 2% of experience with its dice", () => {
    expect(
      strikes({ effect: "reduce all" }, { abilities: { str: "18/100" }, protections: ["sustain dex"] }).log,
    ).toMatch(/Str drained to 18\/90[^]*keeps their Dex[^]*Con drained to 11/);
    expect(strikes({ effect: "experience 10" }, { xp: 1000 }).body("Ada").sheet.xp).toBe(1000 - 20 - 60);
  });

  test("at level 60, 50 charges give 26 mana, or the 15 that it lacks and 200 hit points", () => {
    expect([drainedCharges(60, 50, 99), drainedCharges(60, 50, 15)]).toEqual([
      { mana: 26, hp: 0 },
      { mana: 15, hp: 200 },
    ]);
  });
});

describe("ranged attacks", () => {
  test("a breath of 23 at 70 hit points is 10 at 30", () => {
    const table = delve({}, { hp: 70, ranged: ["brth_pois"] });
    expect(lost(table.play("dummy attack ada breath"), "Ada")).toBe(23);
    expect(lost(table.play("dummy hp 30; dummy attack ada breath"), "Ada")).toBe(33);
  });

  test("a boulder at power 10 averages 33, and is kept within half of that; 1d11 is not", () => {
    const table = delve({}, { ranged: ["boulder"], spellPower: 10 }).play("dummy attack ada");
    expect(table.card("Dummy").attacks).toMatchObject([
      { summary: "about 33 rock damage", lines: ["Rolls 10d5+1d7-1"] },
    ]);
    expect(lost(table, "Ada")).toBe(49);
    expect([keptNear(6, 1), keptNear(6, 11), keptNear(400, 10)]).toEqual([1, 11, 250]);
  });

  test("a lash is the first blow and half the others, and one resistance leaves two thirds", () => {
    expect(
      lost(
        delve(
          { resists: ["fire"] },
          { ranged: ["lash"], blows: [{ effect: "burn", dice: "20" }, { dice: "20" }] },
        ).play("dummy attack ada lash"),
        "Ada",
      ),
    ).toBe(20);
  });

  test("a ball falls off with distance, and its mana goes to a siphon", () => {
    const table = delve(
      { mana: 10, specialties: ["power siphon"] },
      { ranged: ["ball_cold"], spellPower: 12, mana: 9 },
    ).play("ada mana -10; dummy attack ada:2 total 60");
    expect([lost(table, "Ada"), table.stats("Ada").Mana, table.stats("Dummy").Mana]).toEqual([20, "4/10", "5/9"]);
  });
});
