import { describe, expect, test } from "vitest";
import { fallOff } from "@/lib/rules/modules/traps-and-devices/bolts-and-balls";
import { castingEnergy } from "../combat/arithmetic";
import { blast } from "./blasts";
import { groundOf } from "../combat/ground";
import { monsterDisarming } from "../characters/monster-traps";
import { delve, labelled, lost } from "../testing/delve";

const MAGE = { class: "mage", level: 50, mana: 500, abilities: { int: "18/220" } };

describe("spells", () => {
  const priest = (more) => delve({ class: "priest", level: 50, mana: 100, abilities: { wis: "18/190" }, ...more });
  const failure = (table, name) =>
    table
      .card("Ada")
      .sections.flatMap(({ rows }) => rows)
      .find(({ label }) => label === name)
      .text.match(/fails (\d+)%/)[1];

  test("a priest of 50 with Wisdom 18/190 fails 11% and 1% of the time, and more when stunned or short of mana", () => {
    expect([failure(priest(), "Call on Varda"), failure(priest(), "Annihilation")]).toEqual(["11", "1"]);
    expect([
      failure(priest().play("ada stunned"), "Annihilation"),
      failure(priest({ mana: 43 }), "Call on Varda"),
    ]).toEqual(["11", "21"]);
  });

  test("a failure spends the mana and does nothing", () => {
    const table = priest().play("ada cast varda on dummy rolled 11");
    expect([lost(table, "Dummy"), table.stats("Ada").Mana]).toEqual([0, "55/100"]);
  });

  test("with Harmony and 700 hit points, Call on Varda heals 570", () => {
    expect(
      priest({ hp: 700, specialties: ["harmony"] })
        .play("ada hp 1; ada cast varda on dummy")
        .body("Ada").hp,
    ).toBe(571);
  });

  test("Fast Casting at 50 takes 62 energy for a spell of level 11, and 93 for one of 46", () => {
    expect([castingEnergy(50, 11), castingEnergy(50, 46)]).toEqual([62, 93]);
    expect(
      delve({ ...MAGE, specialties: ["fast casting"] })
        .play("ada init 90; dummy init 0; start; ada cast mana storm on dummy")
        .stats("Ada").Energy,
    ).toBe("7");
  });

  test("Heighten Magic takes a caster of level 2 as far as 10", () => {
    expect(
      delve({ ...MAGE, level: 2, specialties: ["heighten magic"] })
        .play("ada cast magic missile on dummy;".repeat(5))
        .chips("Ada"),
    ).toEqual(["Casts at level 10"]);
  });

  test("Armor Mastery makes a base of 50 into 83", () => {
    expect(delve({ ac: 50, worn: { bodyArmour: 50 }, specialties: ["armor mastery"] }).stats("Ada").AC).toBe("83");
  });

  test("Armor Proficiency takes a mage from 25 and 85 lb to 30 and 105", () => {
    const armour = (specialties) =>
      delve({ ...MAGE, specialties })
        .card("Ada")
        .sections.flatMap(({ rows }) => rows)
        .find(({ label }) => label === "Armour").text;
    expect([armour([]), armour(["armor proficiency"])]).toEqual([
      expect.stringMatching(/25 lb.*85 lb/),
      expect.stringMatching(/30 lb.*105 lb/),
    ]);
  });

  test("what the source lacks is marked as absent", () => {
    expect(JSON.stringify(delve({ class: "druid" }).card("Ada"))).toContain("no spell list for the druid");
  });
});

describe("damage types", () => {
  const dealt = (kind, flags = [], ground = "floor", faces = {}, power = 90) => {
    const table = delve({}, { flags }, { resistance: 2, ...faces }).play(`dummy ground ${ground}`);
    blast(
      { ...table.scene, dice: labelled({ resistance: 2, ...faces }), emit: null, newId: () => "x" },
      null,
      table.body("Dummy"),
      power,
      kind,
    );
    return [lost(table, "Dummy"), groundOf(table.scene, table.body("Dummy"))];
  };

  test.each([
    ["fire", ["im_fire"], 10],
    ["plasma", ["im_fire"], 45],
    ["plasma", ["im_fire", "im_elec"], 22],
    ["plasma", ["brth_plas"], 18],
    ["light", ["hurt_lite"], 135],
    ["weak light", [], 0],
    ["nether", ["undead", "evil"], 0],
    ["nether", ["evil"], 60],
    ["holy orb", ["evil"], 135],
    ["storm", ["im_elec"], 45],
    ["dispel undead", [], 0],
    ["dispel undead", ["undead"], 90],
  ])("90 %s against %s is %i", (kind, flags, damage) => expect(dealt(kind, flags)[0]).toBe(damage));

  test.each([
    ["fire", "water", 45],
    ["fire", "lava", 108],
    ["cold", "lava", 60],
    ["water", "water", 120],
    ["acid", "rubble", 68],
    ["sound", "trees", 79],
    ["time", "rubble", 90],
  ])("90 %s in %s is %i", (kind, ground, damage) => expect(dealt(kind, [], ground)[0]).toBe(damage));

  test("a quarter of those in rubble duck, and 500 of water always floods a floor", () => {
    expect(dealt("acid", [], "rubble", { ducking: 1 })[0]).toBe(0);
    expect([dealt("water", [], "floor", {}, 500)[1], dealt("water", [], "floor", {}, 499)[1]]).toEqual([
      "water",
      "floor",
    ]);
  });

  test("balls and full arcs fall off", () => {
    expect([0, 1, 2, 3].map((squares) => fallOff({ shape: "ball" }, squares))).toEqual([1, 1 / 2, 1 / 3, 1 / 4]);
    expect([0, 1, 2, 3].map((squares) => fallOff({ shape: "arc", width: 360 }, squares))).toEqual([1, 1, 2 / 3, 1 / 2]);
    const table = delve(MAGE).play("ada cast frost ball on dummy:1");
    expect([lost(table, "Dummy"), table.log]).toEqual([
      40,
      expect.stringContaining("potions and flasks are destroyed"),
    ]);
  });

  test("sleep needs a roll of its level and 2, and a wound ends it", () => {
    const sleeps = (face) => delve(MAGE, { level: 10 }, { "its power": face }).play("ada cast sleep monster on dummy");
    expect([sleeps(11), sleeps(12), sleeps(12).play("dummy -1")].map((table) => table.of("Dummy").conditions)).toEqual([
      [],
      ["asleep"],
      [],
    ]);
  });
});

describe("players' traps", () => {
  const rogue = (monster, line, faces) =>
    lost(delve({ class: "rogue", level: 25, disarming: 100 }, monster, faces).play(line), "Dummy");

  test("at level 25 the most power is 78: half again on a critical, and a third against the wary", () => {
    expect([
      rogue({}, "ada snares dummy"),
      rogue({}, "ada snares dummy sturdy"),
      rogue({}, "ada snares dummy", { "a critical": 49 }),
      rogue({}, "dummy wary; ada snares dummy"),
    ]).toEqual([78, 58, 117, 26]);
  });

  test("a ghost passes a net, and a smart monster can disarm one", () => {
    expect([
      rogue({ flags: ["pass_wall"] }, "ada snares dummy net"),
      rogue({ flags: ["smart"], level: 23 }, "ada snares dummy"),
      rogue({ flags: ["smart"], level: 22 }, "ada snares dummy"),
    ]).toEqual([0, 0, 78]);
    expect([87, 88].map(monsterDisarming)).toEqual([214, 215]);
  });
});
