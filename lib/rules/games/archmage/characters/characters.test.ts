import { describe, expect, test } from "vitest";
import { archmage } from "@/lib/rules/testing/table";
import { archmageState } from "../state";

const FIGHTER = {
  class: "fighter",
  level: 5,
  shield: true,
  abilities: { str: 18, con: 16, dex: 14, int: 8, wis: 12, cha: 10 },
};
const sheet = (data) => archmage().character("Ada", data);

describe("derived numbers", () => {
  test("a level 5 fighter", () => {
    const table = sheet(FIGHTER);
    expect(table.stats("Ada")).toEqual({ AC: "23", PD: "18", MD: "15", Initiative: "+7", Recoveries: "9" });
    expect(table.card("Ada").attacks[0].summary).toBe("+9 vs AC · 5d8+8 damage");
    expect(table.play("ada -44").chips("Ada")).toEqual(["Staggered"]);
    expect(table.play("ada recover rolled 1 1 1 1 1").of("Ada")).toMatchObject({ hp: 44 + 11, maxHp: 88 });
    expect([table.play("ada hp -43").of("Ada").status, table.play("ada -1").of("Ada").status]).toEqual([
      "down",
      "dead",
    ]);
  });

  test.each([
    ["barbarian", 21, 13, 12, 11],
    ["bard", 21, 13, 11, 12],
    ["chaos mage", 18, 11, 11, 12],
    ["cleric", 21, 15, 12, 12],
    ["commander", 21, 13, 11, 13],
    ["druid", 18, 11, 12, 12],
    ["fighter", 24, 16, 11, 11],
    ["monk", 21, 12, 12, 12],
    ["necromancer", 18, 11, 11, 12],
    ["occultist", 18, 12, 11, 12],
    ["paladin", 24, 17, 11, 13],
    ["ranger", 21, 15, 12, 11],
    ["rogue", 18, 13, 13, 11],
    ["sorcerer", 18, 11, 12, 11],
    ["wizard", 18, 11, 11, 13],
  ])("a level 1 %s with tens in everything", (name, hp, ac, pd, md) => {
    const table = sheet({ class: name });
    expect([table.of("Ada").hp, table.stats("Ada")]).toMatchObject([hp, { AC: `${ac}`, PD: `${pd}`, MD: `${md}` }]);
  });

  test("hit points follow the level's multiplier, with a poor Constitution counted", () => {
    const hp = Array.from(
      { length: 10 },
      (_, index) => sheet({ class: "wizard", level: index + 1, abilities: { con: 8 } }).of("Ada").hp,
    );
    expect(hp).toEqual([3, 4, 5, 6, 8, 10, 12, 16, 20, 24].map((times) => 5 * times));
  });

  test("heavy armor and a shield hinder a wizard's attacks", () => {
    expect(sheet({ class: "wizard", armor: "heavy", shield: true }).attackBonus("Ada")).toBe(1 - 4);
  });

  test("an override wins, only the best item counts, and the hit point advance is a level early", () => {
    const gear = [
      { name: "Ring", stat: "pd", bonus: 1 },
      { name: "Cloak", stat: "pd", bonus: 2 },
      { name: "Belt", stat: "pd", bonus: 3, equipped: false },
    ];
    const table = sheet({ ...FIGHTER, gear, advances: ["hit points"], overrides: { ac: 30 } });
    expect([table.stats("Ada"), table.of("Ada").hp]).toMatchObject([{ AC: "30", PD: "20" }, 110]);
  });
});

describe("dying", () => {
  const DYING = "pc Ada hp=30 recovery=2d8; pc Bo; bo init 20; ada init 10; start; ada -26; ada -12";

  test("the fourth failure in a battle kills, though she woke in between", () => {
    const fight = archmage(`${DYING}; next rolled 7; next; next rolled 15; next; next rolled 16 4 5`);
    expect(fight.of("Ada")).toMatchObject({ hp: 9, status: "up" });
    expect(fight.play("ada -10; next; next rolled 2").of("Ada")).toMatchObject({ hp: -1, status: "down" });
    expect(fight.play("next; next rolled 11").of("Ada").status).toBe("dead");
  });

  test("once stabilised, failures do not count", () => {
    const fight = archmage(`${DYING}; bo stabilise ada rolled 8; next rolled 2; next; bo stabilise ada rolled 9`);
    fight.play("next rolled 2; next; next rolled 2; next; next rolled 2; next; next rolled 2");
    expect([fight.of("Ada").status, archmageState.failedDeathSaves.of(fight.body("Ada"))]).toEqual(["down", 1]);
  });

  test("half the maximum below zero kills", () => {
    expect([6, 7].map((more) => archmage(`${DYING}; ada -${more}`).of("Ada").status)).toEqual(["down", "dead"]);
  });

  test("the dying are helpless, and heal from 0", () => {
    const fight = archmage(DYING);
    expect([fight.stats("Ada").AC, fight.play("ada +5").of("Ada").hp]).toEqual(["12", 5]);
  });

  test("fleeing takes the fallen along", () => {
    expect(archmage(`${DYING}; retreat`).report).toMatchObject({
      round: 0,
      log: expect.arrayContaining([expect.stringContaining("campaign loss")]),
    });
  });
});

describe("recoveries and rests", () => {
  test("healing starts from 0, and the log gives the amount healed", () => {
    const fight = archmage("pc Ada hp=30; ada -37; ada +11");
    expect(fight.of("Ada").hp).toBe(11);
    expect(fight.log).toContain("Ada heals 11");
  });
  test("with none left she heals by half, at a penalty that adds to conditions", () => {
    const fight = archmage(
      "pc Ada hp=40 ac=18 attack=+5 recoveries=0 recovery=1d20; ada init 1; start; ada -35; ada rally rolled 13",
    );
    expect([fight.of("Ada").hp, fight.attackBonus("Ada")]).toEqual([11, 4]);
    expect(fight.play("ada rally rolled 10").of("Ada").hp).toBe(11);
    expect(fight.play("ada rally rolled 11 10; ada dazed").of("Ada").hp).toBe(16);
    expect([fight.attackBonus("Ada"), fight.stats("Ada").AC]).toEqual([5 - 6, "16"]);
  });

  test("a potion adds its dice to a recovery, up to its cap", () => {
    const table = sheet({ ...FIGHTER, potions: { adventurer: 1 } }).play("ada -80; ada potion rolled 9 9 9 9 9 8");
    expect([table.of("Ada").hp, table.stats("Ada").Recoveries, table.body("Ada").sheet.potions.adventurer]).toEqual([
      38,
      "8",
      0,
    ]);
  });

  test("renaming a spent power does not refund it, and a new power is fresh", () => {
    const daily = (...names) => names.map((name) => ({ name, usage: "daily" }));
    const table = sheet({ powers: daily("Doom", "Bane") }).play("ada use doom");
    const spentWith = (...names) =>
      table
        .apply({ do: "patch", id: table.body("Ada").id, patch: { sheet: { powers: daily(...names) } } })
        .card("Ada")
        .attacks.slice(-names.length)
        .map(({ spent }) => spent);
    expect(spentWith("Great Doom", "Bane")).toEqual([true, false]);
    expect(spentWith("Bane", "Great Doom", "Doom")).toEqual([false, true, false]);
  });

  test("two powers that swap their names keep their own uses", () => {
    const powers = (first, second) => [
      { name: first, usage: "daily", damage: "3d6" },
      { name: second, usage: "daily" },
    ];
    const table = sheet({ powers: powers("Doom", "Bane") }).play("ada use doom");
    table.apply({ do: "patch", id: table.body("Ada").id, patch: { sheet: { powers: powers("Bane", "Doom") } } });
    expect(
      table
        .card("Ada")
        .attacks.slice(-2)
        .map(({ name, spent }) => [name, spent]),
    ).toEqual([
      ["Bane", true],
      ["Doom", false],
    ]);
  });

  test("a quick rest heals the staggered and rolls recharges, and only a full heal-up returns dailies", () => {
    const powers = [
      { name: "Feint", usage: "battle" },
      { name: "Lunge", usage: "recharge", recharge: 11 },
      { name: "Doom", usage: "daily" },
    ];
    const table = sheet({ powers, overrides: { hp: 20, recovery: "1d6" } }).play(
      "ada init 1; start; ada use feint; ada use lunge; ada use doom; ada -10; end",
    );
    const spent = () => table.card("Ada").attacks.map((attack) => attack.spent);
    expect([table.play("rest quick rolled 4 10").of("Ada").hp, spent()]).toEqual([14, [false, true, true]]);
    expect([table.play("rest quick rolled 11").of("Ada").hp, spent()]).toEqual([14, [false, false, true]]);
    expect(table.scene.rules.display.tableActions(table.scene)[0].label).toContain("1 battle since");
    expect([table.play("rest full").of("Ada").hp, spent(), table.stats("Ada").Recoveries]).toEqual([
      20,
      [false, false, false],
      "8",
    ]);
    expect(table.scene.rules.display.tableActions(table.scene)[0].label).toContain("0 battles since");
  });
});

describe("around the fight", () => {
  test("a skill check adds the ability, the level and one background, and a natural 1 fails", () => {
    const table = sheet({ ...FIGHTER, backgrounds: [{ name: "Dike warden", points: 5 }] });
    expect(table.play("ada check str warden rolled 6").result.total).toBe(6 + 4 + 5 + 5);
    expect(table.play("ada check str warden 15 rolled 1").report.log.at(-1)).toContain("fails");
  });

  test("icon dice leave their 5s and 6s to be spent", () => {
    const table = sheet({ icons: [{ name: "The Queen", points: 3 }] }).play("icons rolled 6 5 4; ada spend 6 queen");
    expect(
      table
        .card("Ada")
        .sections.find(({ title }) => title === "Icon relationships")
        .rows[0].actions.map(({ label }) => label),
    ).toEqual(["Spend a 5"]);
    expect(() => table.play("ada spend 6 queen")).toThrow("no unspent 6");
  });

  test("gold and loot go by level", () => {
    const { sheet: after } = sheet(FIGHTER).play("loot gold; loot rolled 2; loot rolled 4; loot rolled 16").body("Ada");
    expect(after).toMatchObject({ coins: 250, potions: { adventurer: 1, champion: 3 } });
  });

  test("a hard champion trap is +15 for 4d8", () => {
    expect(
      sheet(FIGHTER).play("ada hazard champion hard rolled 2; ada hazard champion hard rolled 3 8 8 8 8").of("Ada").hp,
    ).toBe(88 - 32);
  });
});
