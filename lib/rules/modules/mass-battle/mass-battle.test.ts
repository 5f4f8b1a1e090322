import { describe, expect, it } from "vitest";
import { COLUMNS, RESULTS } from "@/content/mass-battle/tables";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { RULESETS } from "@/lib/rules/games";
import { atTable, scripted } from "@/lib/rules/testing/table";
import { playersScene, playersView } from "@/lib/rules/views/players";
import { promptViews } from "@/lib/rules/views/prompts";
import { lossesFrom } from "./losses";
import { figuresFighting } from "./melee";
import { columnsAt } from "./results-table";
import { phaseNow } from "./unit-state";
import { headsOf, mustered } from "./unit";

const battle = (lines, dice) => scripted("mass-battle", lines, dice);
const MEN = "unit Men figures=12 hd=1 ac=8 ar=17 damage=1d6 morale=12 ally";
/** AR 17 against AC 8, with a 7 on the dice, is an attack roll of 16. */
const struckBy = (keys, words) =>
  battle(`${MEN}; unit Foes figures=12 ac=8 ar=17 ${keys}; foes strike men ${words} rolled 3 4`);
const dealt = (keys, words = "figures=1") => struckBy(keys, words).result.total;
const atWar = (lines) => atTable("spellcraft", `${MEN}; ${lines}`);
const toPhase = (table, name) => {
  while (phaseNow(table.scene) !== name)
    table.play(phaseNow(table.scene) === "End of round" ? "next rolled 6 1" : "next");
  return table;
};

const nextRound = (table) => toPhase(table, "End of round").play("next rolled 6 1");

describe("the results table", () => {
  it("has its checksums", () => {
    expect([RESULTS.length, COLUMNS.length]).toEqual([37, 11]);
    const sums = COLUMNS.map((_, column) => RESULTS.reduce((sum, { cells }) => sum + cells[column], 0).toFixed(1));
    expect(sums.join()).toBe("51.2,79.0,115.4,159.6,207.7,253.6,295.6,322.7,358.2,405.5,449.0");
    for (const [row, { cells }] of RESULTS.entries())
      for (const [column, cell] of cells.entries()) {
        expect(cell).toBeLessThanOrEqual(RESULTS[row - 1]?.cells[column] ?? Infinity);
        expect(cell).toBeGreaterThanOrEqual(cells[column - 1] ?? 0);
      }
  });

  it.each([
    ["damage=1d8", "figures=10", 60],
    ["damage=2d8", "figures=1", 12],
    ["damage=3d6+1", "figures=1", 18],
    ["damage=1d4/1d4/1d8", "figures=1", 3 + 3 + 6],
    ["damage=1d6 poison=weak", "figures=1", 5 + 6],
    ["damage=1d6 poison=ordinary", "figures=1", 5 + 7],
    ["damage=1d6 poison=strong", "figures=1", 5 + 9],
    ["damage=1d6 drains", "figures=4", 40],
    ["damage=1d6 drains", "figures=4 missile", 20],
  ])("%s with %s deals %d HD on a roll of 16", (keys, words, hitDice) => {
    expect(dealt(keys, words)).toBe(hitDice);
  });

  it.each([
    [6, 1, [8]],
    [12, 4, [20]],
    [20, -3, [14]],
    [20, 3, [20, 4]],
    [6, -4, [2]],
  ])("D%d shifted by %d is %j", (sides, shift, read) => {
    expect(columnsAt(COLUMNS.indexOf(sides) + shift).map((index) => COLUMNS[index])).toEqual(read);
  });

  it("can be corrected, and put back", () => {
    const table = battle(`${MEN}; unit Foes ar=17 damage=1d8; crt 16 d8 7; foes strike men figures=1 rolled 3 4`);
    expect(table.result.total).toBe(7);
    expect(table.play("crt 16 d8; foes strike men figures=1 rolled 3 4").result.total).toBe(6);
  });
});

describe("melee", () => {
  it("a remainder of a quarter is a wound, and two wounds are a figure", () => {
    expect([lossesFrom(35, 10), lossesFrom(31, 10)]).toEqual([
      { figures: 3, wounds: 1 },
      { figures: 3, wounds: 0 },
    ]);
    const table = struckBy("damage=1d6", "figures=7");
    expect(table.of("Men")).toMatchObject({ figures: 9, wounds: 1 });
    expect(table.play("foes strike men figures=1 rolled 3 4").of("Men")).toMatchObject({ figures: 8, wounds: 0 });
  });

  it.each([
    ["", 7],
    ["reach=spear", 12],
    ["reach=pike", 17],
    ["troops=skirmisher", 5],
  ])("a frontage of 5 in a unit of 20 with %j has %d fighting", (keys, figures) => {
    const table = battle(`unit Men figures=20 ${keys}`);
    expect(figuresFighting(table.scene, table.body("Men"), 5)).toBe(figures);
  });

  it("both sides strike before either takes losses", () => {
    const table = battle(
      `${MEN}; unit Foes figures=4 ac=8 ar=17 damage=1d6; men clash foes figures=12 their-figures=4 rolled 3 4 3 4`,
    );
    expect([table.of("Men").figures, table.of("Foes").status]).toEqual([10, "dead"]);
  });

  it("circumstances change the roll, and damage shifts the column", () => {
    const rollIn = (words) => /= (\d+)/.exec(struckBy('quirks="daylight: hit -1"', words).log)[1];
    expect(["rear", "flank led", "uphill", "charge", "daylight", "+1", "ac=-4"].map(rollIn)).toEqual([
      "14",
      "14",
      "17",
      "15",
      "17",
      "15",
      "20",
    ]);
    expect(dealt('damage=1d6 quirks="night: damage +1"', "figures=1 night")).toBe(6);
    expect(() => dealt("", "sideways")).toThrow('"sideways" means nothing');
  });

  it("paralysis takes whole figures, and never wounds", () => {
    const table = struckBy("paralyses=only", "figures=4");
    expect([table.result.total, table.of("Men")]).toMatchObject([12, { figures: 10, wounds: 0 }]);
    expect(table.chips("Men")).toEqual(expect.arrayContaining(["120 strong", "2 figures paralysed"]));
  });

  it("a foe that needs magic is unharmed, and costs a check as the melee ends", () => {
    const table = toPhase(atWar("unit Wraiths needs=magic drains ar=60; start rolled 6 1"), "Melee").play(
      "men clash wraiths rolled 1 1; next",
    );
    expect(table.of("Wraiths").figures).toBe(12);
    expect(promptViews(table.scene, null).map(({ detail }) => /needs (\d+)/.exec(detail)[1])).toEqual([
      String(12 + 1 - 3 - 3),
      String(12 + 1 - 3 - 3 - 2),
    ]);
  });
});

describe("morale, discipline and command", () => {
  it("ratings are the book's", () => {
    const morale = (keys) => battle(`unit Unit ${keys}`).stats("Unit").Morale;
    expect([
      morale("figures=12 hd=1 ac=8 arms=magic"),
      morale("figures=6 hd=9 ac=4 arms=magic troops=skirmisher"),
    ]).toEqual(["12", "13"]);
  });

  it("figures follow from a head count and hit dice", () => {
    const figures = (keys) => battle(`unit Unit heads=120 ${keys}`).of("Unit").figures;
    expect(["hd=4", "hd=4+1", "hd=3+3", "hd=8+6"].map(figures)).toEqual([12, 24, 12, 60]);
  });

  it("losses bring checks; a failure opens a closed formation, and routs an open one", () => {
    const table = atWar("unit Foes ar=17 damage=1d8; start rolled 6 1; foes strike men figures=10 rolled 3 4");
    expect(table.due).toEqual([
      "Men: morale, as a quarter of its figures are lost.",
      "Men: morale, as half of its figures are lost.",
    ]);
    // 12, less 2 for half lost, and 1 more while it is closed.
    expect(table.play("answer rolled 6 6").chips("Men")).toContain("Open formation");
    expect(table.play("answer rolled 6 5").of("Men").status).toBe("fled");
    expect(() => table.play("men strike foes")).toThrow("routing");
    expect(toPhase(table, "Rally").due).toEqual([expect.stringContaining("may rally")]);
    expect(table.play("answer rolled 5 5").of("Men").status).toBe("up");
  });

  it("a unit has one try at rallying in a round", () => {
    expect(() => battle(`${MEN}; men rout; men rally rolled 10 10; men rally rolled 1 1`)).toThrow("one try");
  });

  it("a chaotic unit checks discipline when its foe flees, and on a failure leaves command", () => {
    const table = atWar("unit Orcs morale=12 temper=chaotic wits=low; orcs engage men; men rout");
    expect(table.due).toEqual(["Orcs: discipline, as its foe flees."]);
    expect(table.play("answer rolled 5 6").chips("Orcs")).toContain("Attacking without orders");
  });

  it("the mindless never check, and keep their last order out of command", () => {
    const table = atWar(
      "unit Bones mindless; bones order take the gate; bones is out of command; bones morale; start rolled 6 1",
    );
    expect(() => table.play("bones order halt")).toThrow("keeps its last order");
    expect(toPhase(table, "Movement").due).toEqual(["Bones keeps to its last order: take the gate."]);
  });

  it.each([
    ["fear=ordinary", 13],
    ["fear=ordinary hd=12", 12],
    ["fear=great", 12],
    ["fear=illusion", 14],
  ])("%s asks for %d, once", (keys, needs) => {
    const table = atWar(`unit Terror individual ${keys}; terror frighten men; terror frighten men`);
    expect(promptViews(table.scene, null)).toMatchObject([
      { detail: expect.stringContaining(`needs ${needs} or less`) },
    ]);
  });

  it("a god stuns both sides", () => {
    expect(() => battle(`${MEN}; unit Foes; unit Zeus individual fear=divine ally; men strike foes`)).toThrow(
      "stunned",
    );
  });
});

describe("magic and the rest", () => {
  it.each([
    [1, 1, 11, 0],
    [1, 20, 11, 0],
    [4, 1, 11, 0],
    [4, 20, 12, 1],
    [8, 1, 12, 1],
    [8, 20, 12, 1],
  ])("a 6d6 fireball on %d HD creatures who roll %d leaves %d figures and %d wounds", (hd, save, figures, wounds) => {
    expect(battle(`unit Foes hd=${hd}; foes blast 6d6 figures=1 rolled ${save}`).of("Foes")).toMatchObject({
      figures,
      wounds,
    });
  });

  it("breath keeps to its phases, once a round, and its nearer half only wounds", () => {
    const table = toPhase(battle(`${MEN}; unit Dragon individual breath=8d8; start rolled 6 1`), "Initial missile");
    const breath = "dragon breathe men figures=3 near=1 nosave";
    expect(() => table.play(`${breath} passing`)).toThrow("cannot breathe");
    expect(() => toPhase(table, "Movement").play(breath)).toThrow("split or passing");
    expect(table.play(`${breath} split`).of("Men")).toMatchObject({ figures: 10, wounds: 1 });
    expect(() => toPhase(table, "Missile and magic").play(breath)).toThrow("breathed this round");
  });

  it.each([
    ["", "", 1],
    ["fire", "", 0],
    ["", "trolls guarded 1", 0],
  ])("a troll felled by %j, with %j, is %d figure two rounds later", (type, guard, figures) => {
    const table = battle(
      `${MEN}; unit Trolls figures=1 hd=6 regenerates; start rolled 6 1; trolls blast 9d6 figures=1 nosave ${type}; ${guard}`,
    );
    expect(nextRound(nextRound(table)).of("Trolls").figures).toBe(0);
    expect(nextRound(table).of("Trolls")).toMatchObject({ figures, wounds: figures });
    expect(nextRound(nextRound(table)).of("Trolls")).toMatchObject({ figures, wounds: 0 });
  });

  it("a Kapak's death is ten dice for each figure, when the house rule is on", () => {
    const lines = `${MEN}; unit Kapaks ac=8 draconian=kapak; men strike kapaks figures=2 rolled 3 4`;
    expect(battle(lines).of("Men").figures).toBe(12);
    const table = battle(`rule draconian_deaths on; ${lines} 20`);
    expect([table.of("Men").figures, table.log]).toEqual([
      11,
      expect.stringMatching(/10 HD on 1 figure[^]*strip of acid/),
    ]);
  });
});

describe.each(RULESETS)("in a campaign of $title", (rules) => {
  it("every creature makes a unit", () => {
    for (const { id, block } of shippedCreatures(rules)) expect(headsOf(mustered(rules, block, 120)), id).toBe(120);
  });

  it("players look on, and survivors come back as a head count", () => {
    const [{ block }] = shippedCreatures(rules);
    const table = atTable(
      rules.name,
      `pc Ada; unit 120 ${block.name} hd=1 ac=8 alias=Horde; ${MEN}; start rolled 6 1; men strike "${block.name}" figures=7 rolled 3 4`,
    );
    const view = playersView(playersScene(table.table, "party"), [table.table.characters[0].id]);
    expect(view).toMatchObject({
      fight: { phase: "Initiative" },
      rows: [{ name: "Horde" }, { name: "Men" }],
      sheets: [{ name: "Ada" }],
    });
    expect(() => table.play("add Rat hp=3")).toThrow("End it or pause it");
    table.play("pause; add Rat hp=3; end; resume; next; end");
    expect(table.log).toContain("85 of 120 survive");
  });
});
