import { describe, expect, test } from "vitest";
import { arrival, encounterWith } from "@/lib/forecast/testing/scenarios";
import { archmage, atTable } from "@/lib/rules/testing/table";

const monster = (name, attack, more = {}) => ({
  name,
  level: 4,
  hp: 48,
  ac: 20,
  pd: 18,
  md: 14,
  initiative: 0,
  attacks: [{ name: "Blow", bonus: 9, damage: "10", ...attack }],
  ...more,
});
const against = (attack, more) => archmage("pc Ada hp=40 ac=20 pd=20").creature(monster("Foe", attack, more));
const BEGIN = "foe init 20; ada init 10; start";

describe("attacks", () => {
  test("the escalation die rises to 6, and only characters and escalators add it", () => {
    const fight = against({})
      .creature(monster("Wyrm", {}, { escalates: true }))
      .play(`wyrm init 1; ${BEGIN}`);
    const rounds = Array.from(
      { length: 8 },
      (_, round) => (round ? fight.play("next; next; next") : fight).report.escalation,
    );
    expect(rounds).toEqual([0, 1, 2, 3, 4, 5, 6, 6]);
    expect(["Ada", "Foe", "Wyrm"].map((name) => fight.attackBonus(name))).toEqual([5 + 6, 9, 9 + 6]);
  });

  test("the referee can hold the escalation die, set it, and let it go", () => {
    const fight = against({}).play(`${BEGIN}; escalation 3; escalation hold; next; next`);
    expect(fight.report.escalation).toBe(3);
    expect(fight.play("escalation -1; escalation free; next; next").report.escalation).toBe(3);
  });

  describe("a wight's ongoing damage on a natural even hit or miss", () => {
    const wight = (face) =>
      against({ lines: [{ faces: "even", outcome: "any", effects: [{ kind: "ongoing", amount: "8" }] }] }).play(
        `${BEGIN}; foe attack ada rolled ${face}`,
      );
    const state = (fight) => [fight.of("Ada").hp, fight.body("Ada").effects.length];

    test("an odd hit has none, and an even miss has it", () =>
      expect([state(wight(11)), state(wight(10))]).toEqual([
        [30, 0],
        [40, 1],
      ]));

    test("it lands at the end of the victim's turn, before the save", () => {
      const fight = wight(12).play("next");
      expect(state(fight)).toEqual([30, 1]);
      expect(state(fight.play("next rolled 10"))).toEqual([22, 1]);
      expect(state(fight.play("next; next rolled 11"))).toEqual([14, 0]);
    });
  });

  test.each([
    [{ resistances: [{ type: "fire", from: 16 }] }, 15, 7, 2],
    [{ resistances: [{ type: "fire", from: 16 }] }, 16, 15, 5],
    [{ vulnerabilities: ["fire"] }, 17, 15, 5],
    [{ vulnerabilities: ["fire"] }, 18, 30, 5],
  ])("15 fire and 5 ongoing against %j on a %i deals %i and %i", (defence, face, damage, ongoing) => {
    const fight = against({
      damage: "15",
      type: "fire",
      effects: [{ kind: "ongoing", amount: "5", type: "fire" }],
    }).creature(monster("Elk", {}, defence));
    fight.play(`foe attack elk rolled ${face}`);
    expect([48 - fight.of("Elk").hp, fight.body("Elk").effects[0].what.amount]).toEqual([damage, ongoing]);
  });

  test("a called hit is judged, and its natural roll brings crits and resistance", () => {
    const fight = against({}, { hp: 100, resistances: [{ type: "fire", from: 16 }] }).play("foe hit 19 14");
    const after = (line) => fight.play(line).of("Foe").hp;
    expect([
      after(""),
      after("foe hit 20 14"),
      after("foe hit 25 14 fire nat 15"),
      after("foe hit 25 14 nat 20"),
    ]).toEqual([100, 86, 79, 51]);
    expect([
      after("foe hit 30 14 nat 1"),
      after("foe hit 14 5 md"),
      after("foe hit 5 9 miss=3"),
      after("foe hit 25 5 nat 18 crit=18"),
    ]).toEqual([51, 46, 43, 33]);
  });

  test("a miss deals miss damage, a fumble nothing, and the crit range always hits", () => {
    const after = (face) =>
      against({ bonus: -20, miss: "4", critRange: 1 }).play(`foe attack ada rolled ${face}`).of("Ada").hp;
    expect([after(1), after(18), after(19)]).toEqual([40, 36, 20]);
  });

  test("a bare 16+ needs a hit, a low range fires on a fumble, and a crit doubles trigger damage", () => {
    const lines = [
      { faces: "16+", effects: [{ kind: "damage", amount: "3" }] },
      { faces: "1-5", outcome: "any", effects: [{ kind: "damage", subject: "self", amount: "2" }] },
      { faces: "odd", outcome: "miss", effects: [{ kind: "damage", amount: "1" }] },
    ];
    const after = (face) =>
      against({ bonus: 3, lines })
        .play(`foe attack ada rolled ${face}`)
        .report.combatants.map(({ hp }) => hp);
    expect([after(16), after(17), after(20), after(1)]).toEqual([
      [40, 48],
      [27, 48],
      [14, 48],
      [40, 46],
    ]);
  });

  test("a line marked instead replaces the hit", () => {
    const fight = against({
      lines: [{ faces: "even", instead: true, effects: [{ kind: "condition", names: ["stuck", "dazed"] }] }],
    }).play(`${BEGIN}; foe attack ada rolled 12`);
    expect(fight.of("Ada")).toMatchObject({ hp: 40, conditions: ["stuck", "dazed"] });
    expect(fight.play("next; next rolled 11").of("Ada").conditions).toEqual([]);
  });

  test("several targets each get a roll, and damage is rolled once", () => {
    const fight = against({ damage: "2d6", targets: "two enemies" }).play(
      "pc Bo hp=40 ac=20; pc Cy hp=40 ac=20; foe attack ada,bo,cy rolled 2 15 3 4 15",
    );
    expect(["Ada", "Bo", "Cy"].map((name) => fight.of(name).hp)).toEqual([40, 33, 33]);
  });

  test("a chain of free attacks is bounded", () => {
    const fight = archmage("pc Ada hp=500 ac=10", () => 12).creature(
      monster("Foe", { effects: [{ kind: "extraAttack", attack: "Blow" }] }),
    );
    expect(fight.play("foe attack ada").of("Ada").hp).toBe(500 - 9 * 10);
  });

  test("a line that is only text comes up under Due now when it fires", () => {
    const fight = atTable("archmage", "pc Ada hp=40 ac=10").creature(
      monster("Foe", { lines: [{ faces: "odd", text: "It steals a boot." }] }),
    );
    expect(fight.play("foe attack ada rolled 12").due).toEqual([]);
    expect(fight.play("foe attack ada rolled 13").due).toEqual(["Foe: Blow, on Ada"]);
  });

  test("a total or an outcome stands in for the die", () => {
    const even = { lines: [{ faces: "even", effects: [{ kind: "damage", amount: "1" }] }] };
    expect(
      ["total 21", "total 19", "pass", "fail"].map(
        (given) => against(even).play(`foe attack ada ${given}`).of("Ada").hp,
      ),
    ).toEqual([29, 40, 30, 40]);
  });

  test("odds count the fumble and the crit", () => {
    expect([0, 30, -30].map((bonus) => against({ bonus: 9 + bonus }).play("foe odds ada").result.chance)).toEqual([
      0.5, 0.95, 0.05,
    ]);
  });
});

describe("conditions", () => {
  test("their penalties do not add up, and other modifiers do", () => {
    const fight = against({}).play("foe dazed; foe weakened; foe fear; foe stunned; foe helpless; foe mod -1 attacks");
    expect([fight.attackBonus("Foe"), fight.stats("Foe")]).toMatchObject([4, { AC: "16", PD: "14", MD: "10" }]);
  });

  test("vulnerable crits on 18, and a hampered monster loses its triggers", () => {
    const fight = against({ lines: [{ effects: [{ kind: "damage", amount: "5" }] }] });
    expect(fight.play("ada vulnerable; foe hampered; foe attack ada rolled 18").of("Ada").hp).toBe(20);
  });

  test("fear follows engagement and current hit points", () => {
    const afraid = (lines) =>
      archmage(
        `pc Ada hp=40 attack=+9 ac=20; add Foe level=5 fear=24; ${BEGIN}; escalation 3; ada engage foe; ${lines}`,
      );
    expect(afraid("ada -15").attackBonus("Ada")).toBe(12);
    expect(afraid("ada -16").attackBonus("Ada")).toBe(5);
    const weakened = afraid("ada -16; ada weakened");
    expect([weakened.attackBonus("Ada"), weakened.stats("Ada").AC]).toEqual([5, "16"]);
    expect(afraid("ada -16; ada disengage rolled 11").attackBonus("Ada")).toBe(12);
    expect(afraid("ada -20; ada temp 10").attackBonus("Ada")).toBe(5);
    expect(afraid("ada -16; ada +1").attackBonus("Ada")).toBe(12);
  });

  test("a coup de grace is a crit with no roll", () => {
    expect(against({}).play("ada helpless; foe attack ada coup").of("Ada").hp).toBe(20);
  });
});

describe("position", () => {
  const engaged = (fight) => fight.chips("Ada").some((chip) => chip.startsWith("engaged"));

  test("a melee attack engages, and a ranged one does not", () => {
    expect(["melee", "ranged"].map((range) => engaged(against({ range }).play("foe attack ada rolled 2")))).toEqual([
      true,
      false,
    ]);
  });

  test("disengaging from three enemies needs a natural 13", () => {
    const fight = archmage("pc Ada; add 3 Orc hp=9; ada engage orc*");
    expect([engaged(fight.play("ada disengage rolled 12")), engaged(fight.play("ada disengage rolled 13"))]).toEqual([
      true,
      false,
    ]);
  });

  test("a grabber has +4, and leaving it needs 16, or 11 after hitting it this turn", () => {
    const grabbed = () => against({ effects: [{ kind: "grab" }] }).play(`${BEGIN}; foe attack ada rolled 11; next`);
    expect(grabbed().play("foe odds ada").result.chance).toBe(0.7);
    expect(grabbed().play("ada disengage rolled 15").of("Ada").conditions).toEqual(["grabbed"]);
    expect(grabbed().play("ada disengage rolled 16").of("Ada").conditions).toEqual([]);
    expect(grabbed().play("foe hit 20 1; ada disengage rolled 11").of("Ada").conditions).toEqual([]);
    const aRoundLater = grabbed().play("foe hit 20 1; next; next");
    expect(aRoundLater.turn).toBe("Ada");
    expect(aRoundLater.play("ada disengage rolled 15").of("Ada").conditions).toEqual(["grabbed"]);
  });

  test("moving away gives each enemy one roll, even with two attacks", () => {
    const fight = atTable("archmage", "pc Ada hp=40 ac=20")
      .creature(monster("Foe", { attacks: 2 }))
      .play("ada engage foe; ada leave");
    expect(fight.due).toEqual(["Foe gets an opportunity attack on Ada."]);
    expect([fight.play("answer rolled 15").of("Ada").hp, engaged(fight)]).toEqual([30, false]);
  });

  test.each([
    [false, 1],
    [true, 2],
  ])("a ranged attack provokes from those it does not target; a spell (%s) from all", (spell, provoked) => {
    const fight = atTable("archmage", "add 2 Orc hp=30").character("Ada", {
      class: "wizard",
      powers: [{ name: "Dart", range: "ranged", spell }],
    });
    expect(fight.play("ada engage orc*; ada attack o1 dart rolled 5").due).toHaveLength(provoked);
  });

  test("a ranged fumble into a melee is rolled again at an ally", () => {
    const fight = atTable("archmage", "pc Ada; add Orc hp=30 ac=15")
      .creature(monster("Foe", { range: "ranged" }))
      .play("orc engage ada; foe attack ada rolled 1");
    expect(fight.due).toEqual(["Foe fumbled a shot into a melee."]);
    expect(fight.play("answer rolled 10").of("Orc").hp).toBe(20);
  });

  test("intercepting engages", () => expect(engaged(against({}).play("ada intercept foe"))).toBe(true));

  test("an encounter's ambush is sprung by its own foes, whoever was on the table before", () => {
    const fight = archmage("pc Ada; add Elk hp=9");
    const block = fight.scene.rules.stats.improviseBlock("Orc", {}, { mook: false, mindless: false });
    fight.apply({ do: "run", encounter: { ...encounterWith(arrival(block, 1)), ambush: "foes" } });
    expect(fight.table.fight.surprise.leader).toBe(fight.body("Orc").id);
  });
  test("in an ambush only the nominee and the quickest ally act, and then the victims roll", () => {
    const fight = archmage(
      "pc Ada init=0; add Elk init=0; add Orc init=0; add Imp init=0; elk ambush; start rolled 5 15 10",
    );
    expect([fight.report.round, fight.turn, fight.play("next").turn]).toEqual([0, "Orc", "Elk"]);
    expect(fight.play("next rolled 20").report).toMatchObject({ round: 1, turn: "Ada", escalation: 0 });
  });
});
