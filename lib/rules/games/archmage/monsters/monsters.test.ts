import { describe, expect, test } from "vitest";
import { archmage } from "@/lib/rules/testing/table";
import { monsterSchema } from "./monster";
import { asMooks, levelled } from "./variants";

const block = (more) => ({
  name: "Foe",
  level: 3,
  hp: 90,
  ac: 19,
  pd: 16,
  md: 12,
  initiative: 5,
  attacks: [{ name: "Club", bonus: 7, damage: "18" }],
  ...more,
});
const parsed = (more) => monsterSchema.parse(block(more));
const facing = (more, count) => archmage("pc Ada hp=200 ac=18").creature(block(more), count);
const BEGIN = "foe init 20; ada init 10; start";

describe("levelling", () => {
  test("an ogre gains two levels", () => {
    const ogre = {
      attacks: [
        { name: "Club", bonus: 7, damage: "18", lines: [{ outcome: "miss", effects: [{ kind: "halfDamage" }] }] },
      ],
    };
    const fight = facing(ogre).play("foe level +2");
    expect([fight.stats("Foe"), fight.of("Foe").hp, fight.attackBonus("Foe")]).toEqual([
      { AC: "21", PD: "18", MD: "14", Initiative: "+7" },
      144,
      9,
    ]);
    expect([
      fight.play("foe attack ada rolled 9").of("Ada").hp,
      fight.play("foe attack ada rolled 8").of("Ada").hp,
    ]).toEqual([171, 157]);
  });

  test("a wight gains one, and halves round up", () => {
    const wight = parsed({
      level: 4,
      hp: 48,
      attacks: [{ name: "Sword", bonus: 9, damage: "10", effects: [{ kind: "ongoing", amount: "8" }] }],
    });
    expect(levelled(wight, 1)).toMatchObject({
      hp: 60,
      attacks: [{ bonus: 10, damage: "13", effects: [{ amount: "10" }] }],
    });
  });

  test("goblin scum gain three, as a mob", () => {
    const fight = facing({ level: 1, hp: 5, mook: true, attacks: [{ name: "Club", bonus: 6, damage: "4" }] }, 3).play(
      "foe level +3",
    );
    expect([fight.of("Foe"), fight.card("Foe").attacks[0].summary]).toMatchObject([
      { hp: 30, alive: 3 },
      "+9 vs AC · 8 damage",
    ]);
  });

  test("the multiplier applies once, from the original", () => {
    expect(levelled(levelled(parsed(), 1), 1).hp).toBe(144);
  });

  test("dice are rolled and then multiplied, and fear follows its table", () => {
    const fight = facing({ fear: 15, attacks: [{ name: "Club", bonus: 7, damage: "2d6" }] }).play(
      "foe level +2; foe attack ada rolled 15 4 4",
    );
    expect(fight.of("Ada").hp).toBe(200 - 13);
    expect([levelled(parsed({ fear: 15 }), 2).fear, levelled(parsed({ fear: 20 }), 2).fear]).toEqual([24, 32]);
  });
});

test("mooks have a fifth of the hit points, fixed damage and no group ability", () => {
  const mook = asMooks(
    parsed({ attacks: [{ name: "Club", damage: "2d6" }], traits: [{ name: "Close ranks", usage: "group" }] }),
  );
  expect(monsterSchema.parse(mook)).toMatchObject({ mook: true, hp: 18, attacks: [{ damage: "7" }], traits: [] });
  expect(facing().play("foe mooks 4").of("Foe")).toMatchObject({ hp: 72, alive: 4 });
});

test.each([
  ["level=0 strength=double", 41, "+5 vs AC · 9 damage"],
  ["level=3 strength=double", 90, "+8 vs AC · 21 damage"],
  ["level=14 strength=triple", 1728, "+19 vs AC · 405 damage"],
  ["level=4 role=mook", 14, "+9 vs AC · 7 damage"],
  ["level=5 strength=weakling", 36, "+10 vs AC · 9 damage"],
  ["level=5 strength=elite role=archer", 108, "ranged · +10 vs AC · 27 damage"],
])("an instant monster with %s has the baseline numbers", (keys, hp, attack) => {
  const fight = archmage(`add Foe ${keys}`);
  expect([fight.of("Foe").hp, fight.card("Foe").attacks[0].summary]).toEqual([hp, attack]);
});

describe("a dire bear", () => {
  const bear = (feature) =>
    facing({ level: 4, hp: 130, ac: 19, pd: 19, attacks: [{ name: "Bite", bonus: 8, damage: "24" }] }).play(
      `foe dire ${feature}; ${BEGIN}`,
    );
  const hp = (fight) => [fight.of("Ada").hp, fight.of("Foe").hp];

  test("armor plates, rolled on a 1", () =>
    expect(bear("rolled 1").stats("Foe")).toMatchObject({ AC: "21", PD: "20" }));
  test("spiky bits, for a hit in melee only", () =>
    expect(hp(bear("spiky").play("next; foe hit 30 1; foe hit 2 1; foe hit 30 1 ranged"))).toEqual([192, 128]));
  test("carnage", () =>
    expect(hp(bear("carnage").play("foe attack ada rolled 2; foe -65; foe attack ada rolled 2"))).toEqual([
      200 - 4 - 8,
      65,
    ]));
  test("poison", () =>
    expect(bear("poison").play("foe attack ada rolled 15").chips("Ada")).toContain("5 ongoing poison · save 11+"));

  test("regeneration, when the escalation die is even and in play", () => {
    const fight = bear("regeneration").play("foe -50; escalation hold");
    expect([0, 1, 2].map((die) => fight.play(`escalation ${die}; next; next`).of("Foe").hp)).toEqual([80, 80, 92]);
  });

  test("fury, while staggered", () => {
    expect(hp(bear("fury").play("foe -65; foe attack ada rolled 8; next rolled 3 4"))).toEqual([200 - 28, 58]);
  });
});

test("a group's uses are one counter, fixed at the start, that mooks do not add to", () => {
  const fight = facing({ traits: [{ name: "Close ranks", when: "use", usage: "group", uses: 2 }] }, 5).play(
    "add 4 Grunt mook; foe* init 9; grunt init 5; ada init 1; start",
  );
  const left = (name) => fight.card(name).sections[0].rows[0].text;
  expect(left("Foe 1")).toContain("3 uses left");
  fight.play("foe1 use close; foe2 use close; foe3,foe4 kill");
  expect(left("Foe 5")).toContain("1 use left");
});

test("the editor's schema refuses a group ability on a mook", () => {
  expect(
    monsterSchema.safeParse(block({ mook: true, traits: [{ name: "Swarm", usage: "group" }] })).error.issues,
  ).toMatchObject([{ path: ["traits", 0, "usage"] }]);
});

test.each([
  ["soft", 6],
  ["packed", 11],
  ["rock", 16],
])("burrowing into %s ground needs %i, and surfacing takes two steps before the attack", (ground, needs) => {
  const fight = facing({ burrows: true }).play(`foe burrow ${ground} rolled ${needs - 1}`);
  expect(fight.chips("Foe")).toEqual([]);
  fight.play(`foe burrow ${ground} rolled ${needs}`);
  expect(() => fight.play("ada attack foe")).toThrow("underground");
  expect([fight.play("foe surface").chips("Foe"), fight.play("foe surface").chips("Foe")]).toEqual([
    ["Nearing the surface"],
    [],
  ]);
});

test("nastier specials do nothing until they are switched on", () => {
  const fight = facing({
    attacks: [
      { name: "Club", bonus: 7, damage: "18", lines: [{ nastier: true, effects: [{ kind: "damage", amount: "2" }] }] },
    ],
  });
  expect([
    fight.play("foe attack ada rolled 15").of("Ada").hp,
    fight.play("foe nastier; foe attack ada rolled 15").of("Ada").hp,
  ]).toEqual([182, 162]);
});

test("a death attack starts last-gasp saves", () => {
  expect(
    facing({ attacks: [{ name: "Stare", bonus: 9, effects: [{ kind: "lastGasp", fate: "stone" }] }] })
      .play("foe attack ada rolled 15")
      .of("Ada").lastGasp,
  ).toBe(0);
});

test("a monster's recharge is rolled at the start of its turn, and a cooldown counts rounds", () => {
  const fight = facing({
    attacks: [
      { name: "Breath", usage: "recharge" },
      { name: "Roar", usage: "cooldown" },
    ],
  }).play(`${BEGIN}; foe use breath; foe use roar; next`);
  const spent = () => fight.card("Foe").attacks.map((attack) => attack.spent);
  fight.play("next rolled 15");
  expect(spent()).toEqual([true, true]);
  fight.play("next; next rolled 16");
  expect(spent()).toEqual([false, false]);
});

test("a burst at its death strikes those who were engaged with it", () => {
  const fight = facing({ traits: [{ name: "Burst", when: "death", effects: [{ kind: "damage", amount: "7" }] }] }).play(
    "pc Bo hp=20; ada engage foe; foe -90",
  );
  expect([fight.of("Ada").hp, fight.of("Bo").hp]).toEqual([193, 20]);
});

test("the same ability does not stack, and different ones do", () => {
  const cry = (name) => ({
    name,
    when: "use",
    effects: [{ kind: "modifier", subject: "self", stat: "attacks", bonus: 2, duration: "battle" }],
  });
  expect(
    facing({ traits: [cry("Howl"), cry("Drum")] })
      .play("foe use howl; foe use howl; foe use drum")
      .attackBonus("Foe"),
  ).toBe(11);
});
