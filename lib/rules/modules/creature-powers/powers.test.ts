import { describe, expect, it } from "vitest";
import { ARCHMAGE_CREATURES } from "@/content/archmage/creatures";
import { POWER_TABLES } from "@/content/powers";
import { compileDice } from "@/lib/dice/compile";
import { oddsOf } from "@/lib/dice/odds";
import { seededDice } from "@/lib/dice/source";
import { RULESETS } from "@/lib/rules/games";
import { archmage, atTable, scripted, spellcraft } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { spellcraftState } from "../../games/spellcraft/state";
import { CATALOGUE, cataloguedAs } from "./catalogue";
import { callsIn } from "./schema";
import { powerState } from "./state";

const PARTY = "pc Ada hp=500 ac=15 attack=+5 damage=5; pc Bo hp=500 ac=15";
const withPower = (name, more = "") =>
  archmage(`${PARTY}; add Beast hp=40 level=5; beast power ${name}; beast init 30; ada init 20; bo init 10; ${more}`);
const hp = (table) => table.report.combatants.filter(({ name }) => name.startsWith("Beast")).map((each) => each.hp);
const powerRow = (table) => table.card("Beast").sections[0].rows[0].text;
const rounds = (table, count) => table.play("next;".repeat(count * table.order.length));

describe("the catalogue", () => {
  it("has the source's rows", () => {
    expect(POWER_TABLES.map((table) => Object.keys(table).length)).toEqual([19, 21, 18, 5, 4, 37]);
    expect(new Set(POWER_TABLES.flatMap(Object.keys)).size).toBe(102);
    const summonings = CATALOGUE.map(({ power }) => power).filter(({ kind }) => kind === "summon");
    expect(summonings.filter(({ mana }) => mana === 0)).toHaveLength(10);
    expect(new Set(summonings.flatMap(({ calls }) => callsIn(calls).map(({ name }) => name))).size).toBe(80);
  });

  it("is searched with accents and apostrophes folded", () => {
    expect(["lords' gate", "staneoten", "night mare"].map(cataloguedAs)).toEqual([
      "Lords’ gate",
      "Stānēoten the Hurler",
      "Night mare",
    ]);
    expect(() => cataloguedAs("drow")).toThrow("could be");
  });

  it("shows feet and rounds, by the campaign's settings", () => {
    expect(powerRow(withPower("fire drake"))).toBe("10d8 fire in a 45 ft cone · every 6 rounds");
    expect(powerRow(withPower("fire drake", "rule power_cell 10; rule power_round 10"))).toBe(
      "10d8 fire in a 90 ft cone · every 4 rounds",
    );
    expect(
      ["hill giant", "stone giant", "drow arbalester"].map((name) => /every.*/.exec(powerRow(withPower(name)))[0]),
    ).toEqual(["every 2 rounds", "every 2 rounds", "every round"]);
  });

  it("scales dice to a level", () => {
    // A level 5 monster's blow is 18, and a breath a quarter more: five dice of 4.5.
    expect(powerRow(withPower("fire drake scaled"))).toMatch(/^5d8 fire/);
  });

  const DEEDS = {
    summon: "beast summon",
    gaze: "beast gaze ada",
    breath: "beast breathe ada",
    throw: "beast throw ada",
    flask: "beast throw ada",
    split: "beast -1 slashing",
    brood: "beast kill",
    burst: "beast burst ada",
    touch: "beast attack ada",
  };
  describe.each(RULESETS)("under $title", ({ name: ruleset }) => {
    it.each(CATALOGUE)("$creature: $power.kind is played", ({ creature, power }) => {
      const tries = Array.from({ length: "damage" in power && power.kind !== "throw" ? 1 : 150 }).some((_, seed) => {
        const table = scripted(
          ruleset,
          `pc Ada hp=900 ac=3; add Beast hp=40; beast power "${creature}"; start; ${DEEDS[power.kind]}`,
          seededDice(seed),
        );
        const ada = table.of("Ada");
        if (["summon", "split", "brood"].includes(power.kind)) return table.order.length > 2;
        if (power.kind === "gaze" || power.kind === "touch")
          return power.riders.every(({ what }) =>
            what.startsWith("drain") ? /is drained to/.test(table.log) : ada.conditions.includes(what),
          );
        if (power.damage === "") return /The oil lies/.test(table.log) && ada.hp === 900;
        const { min, max } = oddsOf(compileDice(power.damage).tree);
        return 900 - ada.hp >= min && 900 - ada.hp <= max;
      });
      expect(tries).toBe(true);
    });
  });
});

describe("splitting", () => {
  it.each([
    ["-23 slashing", [9, 8]],
    ["-24 piercing", [8, 8]],
    ["-25 slashing", [15]],
    ["-23 fire", [17]],
  ])("a pudding of 40 that takes %s is left as %j", (blow, left) => {
    expect(hp(withPower("black pudding", `beast ${blow}`))).toEqual(left);
  });

  it("a Spellcraft sword splits it and a mace does not, and a half gives a quarter of the experience", () => {
    const fight = (weapon) =>
      spellcraft(
        `pc Ada class=priest weapon=${weapon}; add Blob hd=5 hp=40; blob power black pudding; start; ada attack blob rolled 6 5 4`,
        seededDice(1),
      );
    expect([fight("mace").order.length, fight('"long sword"').order.length]).toEqual([2, 3]);
    const owed = (table, line) => spellcraftState.xpOwed.of(table.play(`${line}; end`).table.parties[0]);
    expect(owed(fight('"long sword"'), '"Blob 2" kill')).toBe(Math.round(owed(fight("mace"), "blob kill") / 4));
  });

  it("asks about a blow with no type", () => {
    const table = atTable("archmage", "add Blob hp=40; blob power black pudding; blob -4");
    expect(table.due).toEqual(["Was Blob cut by a blade or a point?"]);
    expect(table.play("answer").report.combatants.map((each) => each.hp)).toEqual([18, 18]);
  });
});

describe("summoning", () => {
  it("trims to the cap, spends mana and waits", () => {
    const table = withPower("goblin wizard", "start; beast summon rolled 3 1 1 1 5");
    rounds(table, 5).play("beast summon rolled 2 40 40");
    rounds(table, 5);
    expect(powerRow(table)).toContain("5 of 6 alive · 8 mana left");
    table.play("beast summon rolled 3 40");
    expect(table.order.filter((name) => name.startsWith("Goblin"))).toHaveLength(6);
    expect(powerState.manaSpent.of(table.body("Beast"))).toBe(24);
    expect(() => table.play("beast summon")).toThrow("out of mana");
  });

  it("is ready again in five rounds, and not while silenced", () => {
    const table = withPower("goblin wizard", "start; beast summon rolled 1 1 5");
    expect(powerRow(table)).toContain("Ready in 5 rounds");
    expect(() => rounds(table, 5).play("beast silenced; beast summon")).toThrow("silenced");
  });

  it("draws by weight, uses the bestiary, and improvises what it lacks. They act next round", () => {
    const table = withPower("goblin wizard", "start; beast summon rolled 2 61 81 1 1");
    expect(table.order.slice(-2).toSorted()).toEqual(["Hobgoblin", "Warg"]);
    expect(table.of("Hobgoblin").hp).toBe(ARCHMAGE_CREATURES.hobgoblin.hp);
    expect(table.log).toContain("no warg, so an instant creature stands in");
    expect(table.play("next; next; next").report).toMatchObject({ round: 2, turn: "Beast" });
  });
});

describe("conditions in degrees", () => {
  it("the fourth degree of Stiffening leaves a statue, and a cure comes in time", () => {
    const table = archmage(`${PARTY}; ada,bo stiffening 3; bo no stiffening; ada,bo stiffening`);
    expect([table.of("Ada").status, table.chips("Ada"), table.of("Bo").status]).toEqual(["dead", ["A statue"], "up"]);
  });

  it("Stiffening 3 is gone after 360 seconds", () => {
    const table = archmage(`${PARTY}; ada stiffening 3; elapse 359`);
    expect(table.of("Ada").conditions).toEqual(["stiffening"]);
    expect(table.play("elapse 1").of("Ada").conditions).toEqual([]);
  });

  it("some refresh and some add", () => {
    const table = archmage(`${PARTY}; ada transfixed 2; elapse 6; ada transfixed 1; bo poisoned 2; bo poisoned 3`);
    expect([table.chips("Ada"), table.chips("Bo")]).toEqual([["Transfixed 2 · 4 rounds"], ["Poisoned 5 · 100 rounds"]]);
  });

  it("burning takes a point a degree every ten seconds, and poison every two minutes", () => {
    const table = archmage(`${PARTY}; ada burning 2; bo poisoned 2; elapse 240`);
    expect([table.of("Ada").hp, table.of("Bo").hp]).toEqual([500 - 3 * 2 - 3, 500 - 2 - 1]);
  });

  it.each([
    ["sluggish", "..x..x"],
    ["transfixed 3", ".x.x.x"],
    ["drowsy 3", ".xx.xx"],
  ])("%s loses turns as %s", (condition, pattern) => {
    const table = archmage(`pc Ada; ada ${condition}; ada init 1; start`);
    const turns = [...pattern].map(() => [table.table.fight.turn.lost ? "x" : ".", table.play("next")][0]);
    expect(turns.join("")).toBe(pattern);
  });

  it("the reeling act last, once", () => {
    const table = withPower("none", "start; ada reeling");
    expect(Array.from({ length: 4 }, () => table.play("next").turn)).toEqual(["Bo", "Ada", "Beast", "Ada"]);
  });

  it("the frightened are at −3", () => {
    expect(withPower("none", "ada frightened").attackBonus("Ada")).toBe(2);
  });
});

describe("gazes", () => {
  it("a forced gaze averts the eyes, catches one glance in four, and ends with its gazer", () => {
    const table = withPower("basilisk", "start");
    expect([table.attackBonus("Ada"), table.stats("Ada").AC]).toEqual([1, "14"]);
    // A check against 15 on 2d12 is nearest to 13 on a d20.
    table.play("beast gaze ada rolled 26; beast gaze ada rolled 25 13");
    expect(table.of("Ada").conditions).toEqual(["averting"]);
    expect(table.play("beast gaze ada rolled 25 12").of("Ada").conditions).toContain("stiffening");
    expect(table.play("beast kill").attackBonus("Ada")).toBe(5);
  });

  it("a drain takes a point for good, and never below 3", () => {
    const table = archmage("add Beast hp=9; beast power spectre").character("Ada", { abilities: { wis: 4 } });
    table.play("beast gaze ada rolled 40 11; beast gaze ada rolled 40 11");
    expect(table.body("Ada").sheet.abilities.wis).toBe(3);
  });
});

describe("breath", () => {
  it("is one roll for all, halved by Evasion and then by resistance, and spares its own kind", () => {
    const table = archmage(
      `${PARTY}; add 2 Drake hp=90; drake1 power fire drake; drake1 breathe ada,bo,drake2 evasion=ada resist=ada:50 rolled 8 8 8 8 2 2 2 2 2 2 25 26`,
    );
    expect(["Ada", "Bo", "Drake 2"].map((name) => table.of(name))).toMatchObject([
      { hp: 489, conditions: ["burning"] },
      { hp: 456, conditions: [] },
      { hp: 90 },
    ]);
  });

  it.each([
    [6, 7],
    [10, 5],
  ])("with rounds of %d seconds, is ready again in round %d", (seconds, round) => {
    const table = withPower("fire drake", `rule power_round ${seconds}; start; beast breathe ada immune=ada total 1`);
    expect(powerRow(rounds(table, round - 2))).toMatch(/Ready in 1 round$/);
    expect(powerRow(rounds(table, 1))).toMatch(/Ready$/);
  });

  it("comes after summoning, on the creature's turn", () => {
    const table = atTable("archmage", "add Wyrm hp=9; wyrm power nīðdraca; start", seededDice(1));
    expect(table.due).toEqual(["Wyrm: summoning is ready."]);
    expect(table.play("wyrm summon").due).toEqual([]);
    while (table.play("next").turn !== "Wyrm");
    expect(table.due).toContain("Wyrm: breath is ready.");
  });
});

describe("bursts and broods", () => {
  it("a mote that is killed early goes out quietly", () => {
    const table = withPower("ember mote", "ada engage beast; beast kill");
    expect([table.of("Ada").hp, table.last]).toEqual([500, "Beast goes out quietly"]);
  });

  it("a death burst comes up under Due now, and can set off another", () => {
    const table = atTable(
      "archmage",
      `${PARTY}; add Skull hp=5; add Lamp hp=5; skull power burning skull; lamp power animated lantern; skull kill`,
    );
    expect(promptViews(table.scene, null)).toMatchObject([
      { title: "Skull bursts as it dies.", detail: expect.stringMatching(/left burning.*drops/) },
    ]);
    expect(table.play("skull burst ada,lamp rolled 3 3").due).toEqual(["Lamp bursts as it dies."]);
    expect(table.play("lamp burst ada,skull rolled 4").of("Ada").hp).toBe(490);
    expect(table.due).toEqual([]);
  });

  it("a wave puts out the burning", () => {
    expect(
      withPower("water elemental", "ada burning; ada engage beast; beast kill rolled 1 1 1").of("Ada"),
    ).toMatchObject({ hp: 497, conditions: [] });
  });

  it("a hydra dies into heads", () => {
    expect(withPower("hydra", "beast kill rolled 3").order.slice(3)).toEqual([
      "Hydra head 1",
      "Hydra head 2",
      "Hydra head 3",
    ]);
  });
});

it("a boulder of two types does the one that is resisted less", () => {
  const table = archmage("add Giant hp=9; giant power fire giant").creature({
    name: "Imp",
    level: 1,
    hp: 99,
    ac: 10,
    pd: 10,
    md: 10,
    initiative: 0,
    resistances: [{ type: "fire", from: 20 }],
  });
  expect(table.play("giant throw imp rolled 10 1 1 1").of("Imp").hp).toBe(99 - 12);
});
