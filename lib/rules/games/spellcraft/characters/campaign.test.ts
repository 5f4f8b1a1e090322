import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { atTable, spellcraft } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { spellcraftState } from "../state";
import { creation } from "./creation";

const xp = (table, ...names) => names.map((name) => table.body(name).sheet.xp);
const SCORES = { str: 18, dex: 11, con: 11, int: 5, wis: 11, cha: 11 };
const made = (draft) =>
  creation.guide({ name: "Ada", scores: SCORES, hitDie: 4, strengthDie: 1, ...draft }, seededDice(1));
const problems = (draft) =>
  made(draft)
    .steps.map(({ problem }) => problem)
    .filter(Boolean);

describe("creation", () => {
  test("each score keeps the best three of four dice", () => {
    const faces = [1, 6, 5, 4];
    let thrown = 0;
    expect(Object.values(creation.guide({}, () => faces[thrown++ % 4]).draft.scores)).toEqual(Array(6).fill(15));
  });

  test.each([
    [1, 18, "+4"],
    [4, 21, "+5"],
    [6, 23, "+6"],
  ])("an exceptional Strength die of %i gives %i", (strengthDie, str, toHit) => {
    const { sheet } = made({ strengthDie, cart: { mace: 1 } });
    expect([
      sheet.abilities.str,
      spellcraft().character("Ada", sheet).card("Ada").attacks[0].summary.slice(0, 2),
    ]).toEqual([str, toHit]);
  });

  test("75 coin buys what goes on the sheet, and movement and armor class follow", () => {
    const { sheet } = made({ race: "dwarf", cart: { chain: 1, shield: 1, "battle axe": 1, torch: 2 } });
    expect([sheet, spellcraft().character("Ada", sheet).stats("Ada")]).toMatchObject([
      { coins: 26, hp: 7, pack: [{ name: "torch", count: 12 }] },
      { AC: "6", Move: "35′" },
    ]);
  });

  test("races, priests, poor wits and purses have their limits", () => {
    expect(problems({ race: "dwarf", class: "priest" })).toEqual(["The dwarf can be a warrior or thief."]);
    expect(problems({ class: "priest", alignment: "unaligned" })).toEqual(["A priest cannot be unaligned."]);
    expect(problems({ class: "wizard" })).toEqual(["Pick 3 spells. You have 0."]);
    expect(problems({ cart: { plate: 1, "long bow": 1 } })).toEqual(["That is 15 gp more than you have."]);
  });
});

describe("experience", () => {
  test("a book of Intelligence 3 is over its limit at the third spell of a level", () => {
    const table = spellcraft("pc Ada class=wizard int=3; ada learn sleep; ada learn hold portal");
    expect(String(table.log)).not.toContain("holds only");
    expect(String(table.play("ada learn magic missile").log)).toContain("holds only 2 spells");
  });

  test("a wizard who rolled 4 has 3, 4 and 6 hit points, and rolls no more of them", () => {
    const table = spellcraft().character("Ada", made({ class: "wizard" }).sheet);
    expect([
      table.of("Ada").hp,
      table.play("ada levelup rolled 6").of("Ada").hp,
      table.play("ada levelup").of("Ada").hp,
    ]).toEqual([3, 4, 6]);
    expect(spellcraftState.spellsToLearn.of(table.body("Ada"))).toBe(3);
  });

  test.each([
    ["easy", 10],
    ["moderate", 20],
    ["difficult", 40],
    ["deadly", 100],
  ])("a level 1 party's %s challenge is worth %i", (challenge, worth) => {
    expect(xp(spellcraft(`pc Ada; award ${challenge}`), "Ada")).toEqual([worth]);
  });

  test("a troll makes four and a half shares, and its hoard is rolled in the same step", () => {
    const table = spellcraft(
      "pc Ada str=15; pc Bo; pc Cy; pc Di; pc Ed employer=bo; pc Flo employer=bo; add Troll; start; troll kill; end; award",
      () => 1,
    );
    expect(xp(table, "Ada", "Bo", "Ed")).toEqual([123, 112, 28]);
    expect(table.table.parties[0].stash.hoards).toMatchObject([{ type: 5, coins: 100 }]);
    expect(() => table.play("award")).toThrow("nothing to award");
  });

  test("an earned level comes up under Due now", () => {
    const table = atTable("spellcraft", "pc Ada con=13 hp=7; ada xp 2000");
    expect([table.due, table.play("answer rolled 4").of("Ada").hp]).toEqual([["Ada has earned level 2."], 12]);
  });
});

describe("the crawl", () => {
  const quiet = () => 6;

  test("a torch comes out of a pack and burns for six turns, beside the referee's own timer", () => {
    const table = atTable("spellcraft", "", quiet)
      .character("Ada", { pack: [{ name: "torch", count: 2 }] })
      .play("light torch; timer 5 The guard changes; turn 5");
    expect([table.due, table.body("Ada").sheet.pack]).toEqual([
      ["Time is up: The guard changes."],
      [{ name: "torch", count: 1 }],
    ]);
    expect(table.play("turn").due.at(-1)).toBe("Ada's torch has gone out.");
  });

  test("poison strikes each turn until a save ends it", () => {
    const table = spellcraft("pc Ada hp=30; ada poison 2 rolled 1 2 4 6; turn rolled 1 2 3");
    expect([table.of("Ada").hp, table.play("turn rolled 6 6 6").chips("Ada")]).toEqual([23, []]);
  });

  test("a wandering result stops the clock, and starts its fight in one line", () => {
    const table = atTable("spellcraft", "pc Ada; turn 6 rolled 1 3 4", quiet);
    expect([table.table.parties[0].clock, table.due]).toEqual([20, ["Wandering in: 4 × Orc."]]);
    table.run(promptViews(table.scene, null)[0].choices[0].line);
    expect([table.report.round, table.order.length, table.due]).toEqual([1, 5, ["Ada rolls initiative."]]);
  });

  test("the leader of the march speaks for the party", () => {
    expect(spellcraft("pc Ada; pc Bo cha=16; bo march; reaction rolled 3 4").last).toMatch(/They will talk.*Bo's Cha/);
  });

  test("days heal level plus Constitution, or half on the move, and cost rations and upkeep", () => {
    const table = spellcraft()
      .character("Ada", { level: 2, hp: 20, abilities: { con: 13 }, coins: 25, pack: [{ name: "ration", count: 3 }] })
      .play("pc Wick employer=ada; ada -10");
    expect([table.play("day rest").of("Ada").hp, table.play("day active").of("Ada").hp]).toEqual([13, 14]);
    expect([table.body("Ada").sheet.coins, table.log]).toEqual([5, expect.stringContaining("No ration for Wick")]);
  });

  test("someone who fell below 0 first lies 1d6 days in bed", () => {
    const table = spellcraft("pc Ada hp=5; ada -6; turn rolled 6 6; day rest rolled 2; day rest");
    expect([table.of("Ada").hp, table.play("day rest").of("Ada").hp]).toEqual([-1, 0]);
  });
});
