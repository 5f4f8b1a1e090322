import { describe, expect, test } from "vitest";
import { playersScene, playersView } from "@/lib/rules/views/players";
import {
  criticalChance,
  deadlinessPercent,
  energyAt,
  launcherRange,
  meanCriticalDice,
  MELEE_CRITICALS,
  MISSILE_CRITICALS,
  throwingRange,
} from "./arithmetic";
import { blowsOf } from "../characters/skills";
import { delve, DUMMY, lost } from "../testing/delve";

const SULAD = {
  race: "dunadan",
  class: "druid",
  level: 16,
  abilities: { dex: 15, str: 13 },
  worn: { toHit: -1 },
  launchers: [{ name: "Sling", kind: "sling", weight: 0.5 }],
};
const sword = (more = {}) => ({ typed: { melee: 120, blows: 1 }, weapons: [{ name: "Sword", dice: "2d5", ...more }] });

describe("to hit", () => {
  test("Sulad, bare-handed, hits a sleeping baby dragon 77.857% of the time, and the working shows each step", () => {
    const table = delve(SULAD).play("dummy asleep; ada odds dummy bare");
    expect(table.result.chance).toBeCloseTo(0.77857, 5);
    expect(table.last).toContain("Skill 63: race, class and level +25, gear −1, Dex +1, bare hands +30, asleep +8");
    expect(table.last).toContain("5% + 90% × 51/63 = 77.857%");
  });

  test("with a 22 lb flail his skill is −1, and he hits 5% of the time", () => {
    const table = delve({ ...SULAD, weapons: [{ name: "Flail", kind: "hafted", weight: 22 }] }).play(
      "dummy asleep; ada odds dummy flail",
    );
    expect(table.result.chance).toBe(0.05);
    expect(table.last).toMatch(/Skill -1: .*too heavy −4, weapon's weight −30/);
  });

  test.each([
    [1, 120, 0],
    [20, 1, 10],
    [10, 12, 0],
    [10, 13, 10],
  ])("a d20 of %i and a skill die of %i against AC 12 deals %i", (luck, face, damage) => {
    expect(lost(delve(sword(), {}, { luck, "to hit": face }).play("ada attack dummy"), "Dummy")).toBe(damage);
  });

  test.each([
    ["rubble", "", 70 + 15],
    ["trees", "", 70 + 15],
    ["water", "", 70 - 14],
    ["rubble", "bow", 70 + 19],
    ["water", "bow", 70 - 17],
  ])("AC 70 in %s %s", (ground, arm, ac) => {
    const table = delve({ ...sword(), launchers: [{ name: "Bow" }] }, { ac: 70 }).play(
      `dummy ground ${ground}; ada odds dummy ${arm}`,
    );
    expect(table.last).toContain(`AC ${ac}:`);
  });

  test("an unseen foe halves skill for the hit, and not for the critical", () => {
    expect(delve(sword()).play("ada odds dummy unseen").last).toMatch(/halved to 60[^]*Critical: 33.333%/);
  });

  test("a called roll must beat the AC", () => {
    expect(lost(delve().play("dummy hit 12 7; dummy hit 13 5; dummy hit 2 1 nat 20"), "Dummy")).toBe(6);
  });
});

describe("damage", () => {
  test("criticals", () => {
    expect(criticalChance(MELEE_CRITICALS, 120, false)).toBeCloseTo(1 / 3);
    expect(criticalChance(MISSILE_CRITICALS, 90, true)).toBeCloseTo(1 / 3);
    expect(meanCriticalDice(MELEE_CRITICALS)).toBeCloseTo(1217 / 480, 10);
    expect(meanCriticalDice(MISSILE_CRITICALS)).toBeCloseTo(1.138, 10);
    expect(
      lost(delve(sword(), {}, { "a critical": 120, "the critical's dice": 480 }).play("ada attack dummy"), "Dummy"),
    ).toBe(7 * 5);
  });

  test("deadliness", () => {
    expect([0, 1, 10, 14, 24, 31, 32, 33, 60, 98, 99, 100, 101, 150, -24].map(deadlinessPercent)).toEqual([
      0, 5, 39, 51, 81, 102, 104, 107, 174, 250, 251, 253, 255, 255, -81,
    ]);
  });

  test.each([
    [60, 18],
    [61, 16],
  ])("2d5 at +14 has 8.06 sides, so %i in 1,000 deals at most %i", (face, damage) => {
    expect(
      lost(delve(sword({ deadliness: 14 }), {}, { "one more side": face }).play("ada attack dummy"), "Dummy"),
    ).toBe(damage);
  });

  test("a slay of 2.5 makes d5 into d14, and adds 15", () => {
    expect(
      lost(
        delve(sword({ slays: ["*slay* dragon", "fire brand"] }), { flags: ["dragon"] }).play("ada attack dummy"),
        "Dummy",
      ),
    ).toBe(28 + 15);
  });

  test.each([
    [["undead"], 1.9],
    [["undead", "im_acid"], 1.2],
    [["evil", "im_acid"], 1.1],
  ])("Holy Light with an acid brand against %s", (flags, times) => {
    expect(
      delve({ ...sword({ slays: ["acid brand"] }), specialties: ["holy light"] }, { flags }).play("ada odds dummy")
        .last,
    ).toContain(`slay ×${times}`);
  });

  test.each([
    [11, 2],
    [12, 3],
    [23, 3],
    [24, 4],
  ])("at level %i a throwing weapon has %i times its dice", (level, times) => {
    const table = delve({
      level,
      weapons: [{ name: "Dart", dice: "1d4", weight: 1, throwing: "throwing weapon" }],
    }).play("ada attack dummy thrown");
    expect(lost(table, "Dummy")).toBe(4 * times);
  });

  test("a ×3 bow makes d4 into d14, and an arrow breaks 30 times in 100", () => {
    const table = delve(
      { launchers: [{ name: "Bow", multiplier: 3, ammunition: 5 }] },
      {},
      { breakage: [30, 31] },
    ).play("ada attack dummy bow; ada attack dummy bow");
    expect([lost(table, "Dummy"), table.body("Ada").sheet.launchers[0].ammunition]).toEqual([28, 4]);
  });

  test("ranges", () => {
    expect([2, 3, 4].map(launcherRange)).toEqual([20, 25, 30]);
    expect([throwingRange(21, 1.2), throwingRange(3, 2.3), throwingRange(3, 2.4), throwingRange(40, 65)]).toEqual([
      10, 10, 9, 4,
    ]);
  });

  test("blows, by Strength, Dexterity and weight", () => {
    const blows = (str, dex, weight) => blowsOf(delve({ abilities: { str, dex } }).body("Ada"), { weight });
    expect([blows(3, 18, 5), blows(16, 12, 13), blows("18/100", "18/10", 12), blows("18/220", "18/170", 3)]).toEqual([
      1, 2, 3, 6,
    ]);
  });
});

describe("shield bashes", () => {
  const paladin = (shield) => ({
    class: "paladin",
    level: 10,
    shield,
    weight: 160,
    weapons: [{ name: "Mace", kind: "hafted", dice: "2d4", weight: 12 }],
  });

  test.each([
    ["large metal", 44],
    ["knight's", 88],
    ["body", 88],
  ])("two blows of 2d4 behind a %s shield bash %i times in 330", (shield, times) => {
    const bashes = (face) =>
      delve(paladin(shield), { level: 10 }, { "a shield bash": face }).play("ada attack dummy").log.includes("bashes");
    expect([bashes(times), bashes(times + 1)]).toEqual([true, false]);
  });

  test("a quality of 34 + 20 + 53 multiplies the d6 by 5 + 1, and stuns for 6", () => {
    const table = delve(paladin("knight's"), { level: 10 }, { "a shield bash": 1, "a stun": 1, luck: 1 }).play(
      "start; ada attack dummy; ada free",
    );
    expect([lost(table, "Dummy"), table.chips("Dummy")]).toEqual([36, [expect.stringMatching(/^Stunned.*6 rounds/)]]);
  });
});

describe("speed", () => {
  test("energy", () => expect([-10, 0, 10, 20, 30, 99].map(energyAt)).toEqual([5, 10, 20, 30, 38, 49]));

  test("in four rounds, +10 has eight turns, normal four and −10 two", () => {
    const table = delve({ speed: 10 })
      .creature({ ...DUMMY, name: "Slug", speed: -10 })
      .play("ada init 5; dummy init 3; slug init 1; start");
    const turns = [];
    for (; table.report.round <= 4; table.play("next")) turns.push(table.turn[0]);
    expect(turns.join("")).toBe("AADAADSAADAADS");
  });

  test("players are told who is next as if a hidden creature were not there", () => {
    const table = delve().play("pc Bo; dummy hide; ada init 99; dummy init 98; bo init 0; start");
    expect(playersView(playersScene(table.table, "party"), []).fight.next).toBe(table.body("Bo").id);
  });

  test("a condition's rounds are not used up faster by a fast foe's turns", () => {
    const table = delve({ speed: 20 }).play(
      "ada init 5; dummy init 0; start; dummy stunned 2 rounds; next; next; next; next",
    );
    expect([table.report.round, table.of("Dummy").conditions]).toEqual([2, ["stunned"]]);
  });

  test("the experience is the striker's, whoever's turn it is, and nobody's when a trap kills", () => {
    const after = (line) =>
      delve(sword(), { hp: 1, experience: 30 }).play(`pc Bo; bo init 99; ada init 1; dummy init 0; start; ${line}`);
    expect(
      ["ada attack dummy", "dummy springs pit"].map((line) =>
        ["Ada", "Bo"].map((name) => after(line).body(name).sheet.xp),
      ),
    ).toEqual([
      [30, 0],
      [0, 0],
    ]);
  });

  test("a kill gives experience times its level over the killer's", () => {
    expect(
      delve({ level: 4 }, { level: 9, experience: 32 }).play("ada init 99; dummy init 0; start; dummy kill").body("Ada")
        .sheet.xp,
    ).toBe(72);
  });
});
