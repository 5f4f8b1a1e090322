import { describe, expect, test } from "vitest";
import { DEVICES } from "@/content/oangband/devices";
import { seededDice } from "@/lib/dice/source";
import { quoted } from "@/lib/words";
import { chanceOf } from "@/lib/rules/engine/rolls";
import { deviceSkill } from "@/lib/rules/games/oangband/characters/skills";
import { delve, labelled, lost } from "@/lib/rules/games/oangband/testing/delve";
import { RULESETS } from "@/lib/rules/games";
import { atTable, scripted } from "@/lib/rules/testing/table";
import { narrate } from "@/lib/rules/views/narrate";
import { promptViews } from "@/lib/rules/views/prompts";
import { ALL_DEVICES, DEVICE_KINDS, titleOf } from "./carried";
import { rollTrap } from "./random-traps";
import { rechargingOdds } from "./devices";
import { activationOdds } from "./using-devices";
import { TRAPS } from "./traps";

const carrying = (devices, sheet = {}, faces = {}) => delve({ devices, ...sheet }, {}, faces);
const WAND = { kind: "wand", name: "Magic Missile", charges: 2 };
const chargesOf = (table) => table.body("Ada").sheet.devices.map(({ charges }) => charges);

describe("traps and chests", () => {
  test("4d9 is under 20 in 3036 of 6561 throws", () => {
    expect(chanceOf({ dice: "4d9", modifiers: [], needs: 19, under: true })).toBeCloseTo(3036 / 6561, 10);
  });

  test("at depth 65, a 13 and a 2 give entry 67", () => {
    expect(scripted("archmage", "chest 65 rolled 4 3 3 3 2").result).toEqual({
      traps: ["poison", "paralysis", "-con"],
    });
  });

  test("a chest waits under Due now, and one answer applies it at the campaign's scale", () => {
    const table = atTable("spellcraft", "pc Ada hp=30; chest 25 rolled 5 5 5 5", labelled());
    expect(table.due).toEqual(["A chest of depth 25: an explosion."]);
    table.run(promptViews(table.scene, null)[0].choices[0].line);
    expect([lost(table, "Ada"), table.due, table.log]).toEqual([10, [], expect.stringContaining("40 ÷ 4")]);
    expect(lost(table.play("undo; rule damage_scale 2; ada springs explode"), "Ada")).toBe(20);
  });

  test("players are not told of a trap until it is sprung", () => {
    const table = atTable("spellcraft", "pc Ada; trap 30", labelled());
    expect(narrate(table.scene.rules, table.events.slice(1), "players")).toEqual([]);
  });

  test("feather falling avoids a pit, and a resistance takes two thirds off a spot", () => {
    expect(
      lost(
        delve({ protections: ["feather falling"], resists: ["fire"] }).play(
          "ada springs spiked pit 40; ada springs great fire spot 60",
        ),
        "Ada",
      ),
    ).toBe(60);
  });

  test("level 1 has only gas and teleportation", () => {
    const dice = seededDice(1);
    expect(new Set(Array.from({ length: 200 }, () => rollTrap({ dice }, 1).traps[0]))).toEqual(
      new Set(["blinding gas", "confusing gas", "poison gas", "sleep gas", "teleportation"]),
    );
  });

  test.each(RULESETS.map(({ name }) => name))(
    "every trap and device works under %s, and has its sentences",
    (ruleset) => {
      const table = scripted(ruleset, "pc Ada hp=999999; add Ogre hp=999999; start", seededDice(ruleset));
      for (const trap of Object.keys(TRAPS))
        table.play(`ada springs ${quoted(trap)} 70; ogre springs ${quoted(trap)} 70`);
      for (const device of ALL_DEVICES) {
        table.play(`ada finds ${quoted(titleOf(device))}; ada zap "#1" on @${table.body("Ogre").id} pass`);
        // A rod with no timeout is always ready.
        if (DEVICES[device.kind][device.name].charges > 0) table.play(`ada recharge "#1"; undo`);
        table.play("undo; undo");
      }
      expect(table.report.log).toHaveLength(table.events.length);
      expect(table.log).not.toMatch(/undefined|NaN|\{\w+\}/);
    },
  );
});

describe("devices", () => {
  test("the source's 37 staffs, 36 wands and 35 rods", () => {
    expect(DEVICE_KINDS.map((kind) => Object.keys(DEVICES[kind]).length)).toEqual([37, 36, 35]);
  });

  test("a confused High Elf warrior works a level 40 staff 2.381% of the time, or 60% with 30 more skill", () => {
    const skill = (device) =>
      deviceSkill(delve({ race: "high-elf", level: 35, abilities: { int: "18/65" }, worn: { device } }).body("Ada"));
    expect([skill(0), skill(30)]).toEqual([61, 91]);
    expect([activationOdds(61, 40, true), activationOdds(91, 40, true)]).toEqual([
      [1, 42],
      [3, 5],
    ]);
  });

  test("strength 220 on a level 90 staff with one charge fails 1 time in 14", () => {
    expect(rechargingOdds(220, { kind: "staff", charges: 1 }, 90)).toBe(14);
  });

  test("a wand spends a charge only when it works, and is refused when empty", () => {
    const table = carrying([WAND]);
    expect(chargesOf(table.play("ada zap missile on dummy fail"))).toEqual([2]);
    expect(chargesOf(table.play("ada zap missile on dummy; ada zap missile on dummy"))).toEqual([0]);
    expect(lost(table, "Dummy")).toBeGreaterThan(0);
    expect(() => table.play("ada zap missile on dummy")).toThrow("is empty");
  });

  test("a failed recharge destroys a warrior's wand, and may only drain a mage's", () => {
    const faces = { "a failure to recharge": 1, "whether it survives": 33 };
    expect(
      [{}, { class: "mage" }].map((sheet) => chargesOf(carrying([WAND], sheet, faces).play("ada recharge missile"))),
    ).toEqual([[], [0]]);
  });

  test("a rod's timeout runs down with its bearer's turns", () => {
    const table = carrying([{ kind: "rod", name: Object.keys(DEVICES.rod)[0], charges: 5 }]).play(
      "ada init 99; dummy init 0; start; next; next; next",
    );
    expect(chargesOf(table)).toEqual([3]);
  });

  test("one passes through the stash with its charges, in any game", () => {
    const table = scripted("archmage", "pc Ada; device wand of magic missile", labelled()).play("ada take wand");
    expect(table.body("Ada").sheet.devices).toEqual([{ ...WAND, charges: DEVICES.wand[WAND.name].charges }]);
    expect(table.play("ada drop wand").body("Ada").sheet.devices).toEqual([]);
  });
});
