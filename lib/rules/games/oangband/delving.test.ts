import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { atTable, scripted } from "@/lib/rules/testing/table";
import { creation } from "./characters/creation";
import { delve, labelled, lost } from "./testing/delve";
import { DEVICES } from "@/content/oangband/devices";

const play = (lines, faces) => atTable("oangband", "rule character_initiative auto", labelled(faces)).play(lines);
const hero = (sheet, faces) => scripted("oangband", "", labelled(faces)).character("Ada", { ac: 0, ...sheet });
const sheet = (table) => table.body("Ada").sheet;

describe("a new character", () => {
  test("of any class can fight at once, with nothing typed in", () => {
    for (const calling of ["warrior", "mage", "druid", "rogue"]) {
      const made = creation.guide({ name: "Ada", class: calling }, seededDice(3));
      expect(made.steps.map(({ problem }) => problem).join("")).toBe("");
      const table = hero(made.sheet).play("add Orc hp=900 ac=0; ada attack orc");
      expect([table.body("Ada").maxHp > 5, lost(table, "Orc") > 0], calling).toEqual([true, true]);
    }
  });

  test("numbers that were typed stand, and a paper sheet's hit points are the player's", () => {
    expect(hero({ class: "mage", hp: 99, mana: 7, save: 12 }).stats("Ada")).toMatchObject({ Mana: "7/7", Save: "12%" });
    expect(play("pc Ada paper").body("Ada").maxHp).toBeNull();
  });

  test("earns level 2 at 10 experience, and typed hit points rise by the roll", () => {
    const table = play("pc Ada hp=30; ada xp +9");
    expect(table.due).toEqual([]);
    expect(table.play("ada xp +1").due).toEqual(["Ada has earned level 2."]);
    table.play("answer rolled 7");
    expect([sheet(table).level, table.body("Ada").maxHp, table.due]).toEqual([2, 37, []]);
  });

  test("loses hit points with drained Con, and has them back when it is restored", () => {
    const table = hero({ level: 20, abilities: { con: 18 } });
    const whole = table.body("Ada").maxHp;
    expect(table.play("ada springs con dart").body("Ada").maxHp).toBe(whole - 10);
    expect(table.play("ada cure drained").body("Ada").maxHp).toBe(whole);
  });
});

describe("time", () => {
  test.each(["wait 2", "elapse 600"])("%s outlasts a sleep gas", (line) => {
    expect(play("pc Ada; ada springs sleep gas").chips("Ada").join()).toContain("Paralysed");
    expect(play(`pc Ada; ada springs sleep gas; ${line}`).chips("Ada")).toEqual([]);
  });

  test("a cut of 40 bleeds for 40 rounds, and nothing heals meanwhile", () => {
    const table = play("pc Ada hp=200; ada springs spiked pit 30 rolled 1 4 6 6 40");
    const before = lost(table, "Ada");
    expect(lost(table.play("wait 4"), "Ada")).toBe(before + 40);
    expect(table.chips("Ada")).toEqual([]);
  });

  test("hit points return at about 0.3% a round however the time is cut up, and twice as fast with Regeneration", () => {
    const healed = (specialties, lines) => 90 - lost(hero({ hp: 100, specialties }).play(`ada -90; ${lines}`), "Ada");
    expect([healed([], "wait 10"), healed([], "wait;".repeat(10)), healed(["regeneration"], "wait 10")]).toEqual([
      32, 32, 62,
    ]);
  });
});

describe("traps and chests", () => {
  test("a failed try can be made again, and success gives 5 and a quarter of the depth", () => {
    const table = play("pc Ada class=rogue level=20; trap 20; ada disarm rolled 100 6");
    expect(table.due).toHaveLength(1);
    table.play("ada disarm rolled 1");
    expect([table.due, sheet(table).xp]).toEqual([[], 10]);
  });

  test("picking the lock fires a live trap, and an explosion leaves nothing", () => {
    const table = play("pc Ada hp=500; chest 40");
    table.table.prompts[0].facts.hazard.traps = ["explode"];
    table.play("ada unlock pass");
    expect([lost(table, "Ada"), table.table.parties[0].stash.items]).toEqual([40, []]);
  });

  test("a large chest holds 4 and a d3 things, and a mage's can hold real wands", () => {
    const table = play("pc Ada class=mage hp=500; chest 25; ada cast magic disarm pass", {
      "how many things": 1,
      "what kind": 52,
    });
    table.play(`answer @${table.table.prompts.find(({ kind }) => kind === "hazard").id} @${table.body("Ada").id}`);
    expect(table.table.parties[0].stash.items.map(({ name }) => name)).toEqual(
      Array(5).fill(expect.stringMatching(/^Wand of/)),
    );
  });

  test("a rogue sets one trap a level, or two with Extra Trap", () => {
    expect(() => hero({}).play("ada lays; ada lays")).toThrow("only 1 trap");
    expect(
      hero({ specialties: ["extra trap"] })
        .play("ada lays; ada lays")
        .chips("Ada"),
    ).toEqual(["2 traps set"]);
    expect(hero({}).play("ada lays; depth 2; ada lays").chips("Ada")).toEqual(["1 trap set"]);
  });

  test("foes who are asleep or surrendered at the end are worth their experience", () => {
    const table = play("pc Ada; pc Bo; add 3 Orc level=2 hp=9; start; o1 asleep; o2 surrender; end");
    expect(sheet(table).xp).toBe((2 * 4 * 2) / 2);
  });
});

describe("arms", () => {
  const bow = (power) => ({ launchers: [{ name: "Bow", dice: "1d4", multiplier: 3, power }], typed: { missile: 90 } });

  test("a missile of backbiting deals its shooter the multiplier, or twice that, in dice of four times the sides", () => {
    const table = delve(bow("backbiting")).play("ada attack dummy bow");
    expect([lost(table, "Ada"), lost(table, "Dummy"), table.chips("Ada")]).toEqual([
      6 * 16,
      0,
      ["Cuts 288 · deep gash"],
    ]);
  });

  test("a supershot adds a quarter and 35", () => {
    const dealt = (word) => lost(delve(bow("")).play(`ada attack dummy bow ${word}`), "Dummy");
    expect([dealt(""), dealt("supershot")]).toEqual([14, 17 + 35]);
  });

  test("a flask of oil is thrown from the pack for 2d6, and is gone", () => {
    const table = delve({ pack: [{ name: "Flask of oil" }, { name: "Flask of oil" }], typed: { missile: 90 } }).play(
      "ada attack dummy thrown flask",
    );
    expect([lost(table, "Dummy"), sheet(table).pack]).toEqual([12, [{ name: "Flask of oil" }]]);
  });

  test("bare hands deal 1 and Strength's deadliness, and a power strike deals the most of the next rank", () => {
    const blow = { typed: { melee: 25, blows: 1 } };
    expect(lost(delve({ ...blow, abilities: { str: 18 } }).play("ada attack dummy"), "Dummy")).toBe(4);
    expect(
      lost(
        delve({ ...blow, level: 10, specialties: ["martial arts"] }, {}, { "a power strike": 1 }).play(
          "ada attack dummy",
        ),
        "Dummy",
      ),
    ).toBe(18);
  });

  test("disenchantment lowers a cloak's plus and the AC, unless an artifact resists on 70", () => {
    const after = (artifacts, face) =>
      sheet(
        delve(
          { ac: 20, enchantments: { cloak: 7 }, artifacts },
          { level: 99, blows: [{ effect: "disenchant" }] },
          { "what is disenchanted": 4, "a second point": 1, "an artifact resisting": face },
        ).play("dummy attack ada"),
      );
    expect(after([], 1)).toMatchObject({ ac: 18, enchantments: { cloak: 5 } });
    expect([after(["cloak"], 70).ac, after(["cloak"], 71).ac]).toEqual([20, 18]);
  });

  test("Shield Mastery doubles the shield's base AC", () => {
    expect(
      hero({ ac: 10, shield: "body", worn: { shieldAc: 6 }, specialties: ["shield mastery"] }).stats("Ada").AC,
    ).toBe("16");
  });
});

test.each([
  ["wand of magic missile (5 charges)", 5],
  ["Wand of Magic Missile, 1 charge", 1],
  ["wand of magic missile", Math.ceil(0.75 * DEVICES.wand["Magic Missile"].charges)],
])("%s from loot is a device", (name, charges) => {
  const table = play(`pc Ada; stash add "${name}"; ada take wand`);
  expect(sheet(table).devices).toEqual([{ kind: "wand", name: "Magic Missile", charges }]);
});

test("a device's depth can be in feet", () => {
  const found = (depth) => sheet(scripted("oangband", `pc Ada; ada finds ${depth}`, seededDice(5))).devices;
  expect(found("500ft")).toHaveLength(1);
  expect(found("500ft")).toEqual(found("10"));
});
