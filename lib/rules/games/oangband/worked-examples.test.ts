import { describe, expect, test } from "vitest";
import { scripted } from "@/lib/rules/testing/table";
import { delve, labelled, lost } from "./testing/delve";

const hero = (sheet, faces = {}) => scripted("oangband", "", labelled(faces)).character("Ada", { ac: 0, ...sheet });
const sheet = (table) => table.body("Ada").sheet;
const skills = (table) =>
  table
    .card("Ada")
    .sections.flatMap(({ rows }) => rows)
    .find(({ label }) => label === "Skills").text;

/** Ada alone in a fight, so that each `next` ends a round. */
function ailing(data, counters, faces) {
  const table = hero({ hp: 500, ...data }, faces).play("ada init 0; start");
  Object.assign((table.body("Ada").state.oangband ??= {}), counters);
  return table;
}

describe("the worked examples of Oangband 1.1.0's rules", () => {
  test("1: poison 46 deals a d4, falls by 2 at Con 14, and then deals a d3", () => {
    const sides = [];
    const table = ailing({ abilities: { con: 14 } }, { poison: 46 });
    table.dice = (each) => (sides.push(each), 3);
    table.play("next");
    expect([lost(table, "Ada"), table.states("Ada")]).toEqual([3, ["Poison 44"]]);
    table.play("next");
    expect(sides).toEqual([4, 3]);
  });

  test("2: a hobbit's cut of 203 deals 3 and falls to 198, and a stun of 52 eases to a light one", () => {
    const table = ailing(
      { race: "hobbit", abilities: { con: "18/50" }, typed: { melee: 60 } },
      { cuts: 203, stun: 52 },
    );
    expect(table.card("Ada").attacks[0].summary).toMatch(/^skill 40 /);
    table.play("next");
    expect([lost(table, "Ada"), table.states("Ada")]).toEqual([3, ["Cuts 198 · severe", "Stun 48"]]);
    expect(table.card("Ada").attacks[0].summary).toMatch(/^skill 55 /);
  });

  test("3: a dwarf warrior of Con 18/50 has 22, 37 and 48 hit points, and 680 at level 50", () => {
    const dwarf = { race: "dwarf", abilities: { con: "18/50" } };
    const table = hero(dwarf);
    const after = (line) => table.play(line).body("Ada").maxHp;
    expect([after(""), after("ada levelup rolled 12"), after("ada levelup rolled 2 9")]).toEqual([22, 37, 48]);
    expect(hero({ ...dwarf, level: 50, hpAbovePar: 9 }).body("Ada").maxHp).toBe(680);
  });

  test("4: a level 20 mage of Int 18/50, in gloves and 35 lb of armour, has 25 mana", () => {
    const mage = { class: "mage", level: 20, abilities: { int: "18/50" } };
    expect(hero(mage).stats("Ada").Mana).toBe("41/41");
    expect(hero({ ...mage, worn: { plainGloves: true, weight: 35 } }).stats("Ada").Mana).toBe("25/25");
  });

  test("5: a dwarf priest saves on 77, fails on 78, and is confused for 5 rounds", () => {
    const table = delve(
      { race: "dwarf", class: "priest", level: 25, abilities: { wis: "18/70" } },
      { ranged: ["conf"], mana: 20 },
    );
    expect(table.stats("Ada").Save).toBe("77%");
    table.play("start; dummy cast confuse on ada rolled 78 2");
    expect(table.states("Ada")).toEqual(["Confused · 5 rounds"]);
  });

  const ROGUE = { race: "hobbit", class: "rogue", level: 10, abilities: { dex: "18/20", int: 15 } };

  test("6: a rogue of skill 84 has 74% at depth 20, and a 5 sets the trap off", () => {
    const table = hero(ROGUE, { "which trap": 2, nastiness: 1 });
    expect(skills(table)).toContain("Disarming 84");
    table.asks = true;
    table.play("trap 20; ada disarm rolled 75 5");
    expect(table.log).toMatch(/fails.*needs 74 or less[^]*springs a trap: pit/);
    expect([table.due, sheet(table).xp]).toEqual([[], 0]);
  });

  test("7: that rogue disarms a small iron chest for 144 experience, and it holds three swords", () => {
    const table = hero(ROGUE);
    table.asks = true;
    table.play("chest 40 rolled 9 9 2 2; ada disarm rolled 60");
    expect(table.log).toContain("needs 60 or less");
    expect(sheet(table).xp).toBe(144);
    table.play(`answer @${table.table.prompts[0].id} @${table.body("Ada").id} rolled 1 40 37 38 37 90 38`);
    expect(table.table.parties[0].stash.items.map(({ name }) => name)).toEqual(
      ["great", "good", "ordinary"].map((quality) => `Sword (${quality}, depth 38)`),
    );
  });

  test("8: gold at depth 30 is opals worth 112", () => {
    const table = hero({}).play("pile 30 rolled 8 25 40");
    expect(table.log).toContain("A pile of opals");
    expect(table.table.parties[0].stash.coins).toBe(112);
  });

  test("9: draining mana takes 3, refills the caster, and heals it 60", () => {
    const table = delve({ class: "mage", mana: 10 }, { ranged: ["drain_mana"], mana: 20, spellPower: 60 });
    table.play("dummy -100; dummy cast drain mana on ada rolled 45");
    expect([table.stats("Ada").Mana, table.stats("Dummy").Mana, lost(table, "Dummy")]).toEqual(["7/10", "20/20", 40]);
  });

  test("10: a druid's best of three rolls is rank 7, for 6d4, and a 36 does not confuse", () => {
    const druid = { class: "druid", level: 20, worn: { deadliness: 14 }, typed: { melee: 60, blows: 1 } };
    const strike = (last) => delve(druid).play(`ada attack dummy rolled 10 60 51 2 7 4 3 3 3 2 2 2 ${last}`);
    expect([lost(strike(36), "Dummy"), strike(36).states("Dummy")]).toEqual([15, []]);
    expect(strike(35).states("Dummy").join()).toContain("Confused");
  });

  test("11: one source of resistance, shifted by −2, takes 65 off 150 nether", () => {
    const breathe = (resists) =>
      delve({ resists }, { hp: 500, ranged: ["brth_nethr"] }, { resistance: 3 }).play("dummy attack ada nether");
    expect(lost(breathe(["nether"]), "Ada")).toBe(85);
    expect(breathe(["nether"]).log).not.toContain("experience");
    expect(breathe([]).log).toContain("may be drained of experience");
  });

  test("12: a spell cast 4 mana short fails 20 more often, paralyses for 9 rounds, and leaves Con 18/39", () => {
    const mage = (mana) => delve({ class: "mage", level: 21, mana, abilities: { con: "18/50", int: 17 } });
    const failure = (mana) =>
      Number(
        /fails (\d+)%/.exec(
          mage(mana)
            .card("Ada")
            .sections.flatMap(({ rows }) => rows)
            .find(({ label }) => label === "Cloud Kill").text,
        )[1],
      );
    expect(failure(6) - failure(10)).toBe(20);
    const table = mage(6).play("start; ada cast cloud kill on dummy rolled 1 9 1 4 7 10");
    expect(table.log).toContain("has Con damaged to 18/39");
    expect([table.stats("Ada").Mana, table.states("Ada")]).toEqual(["0/6", ["Drained Con", "Paralysed · 9 rounds"]]);
  });
});
