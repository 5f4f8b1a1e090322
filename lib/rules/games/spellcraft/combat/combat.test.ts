import { describe, expect, test } from "vitest";
import { atTable, spellcraft } from "@/lib/rules/testing/table";

const armed = (weapon, more = {}) => ({
  hp: 20,
  class: "warrior",
  overrides: { pips: 0 },
  armor: "none",
  weapons: [{ weapon }],
  ...more,
});
/** With no pips, a line's own modifier is the whole bonus. */
const hits = (weapon, target, words, more = {}) => {
  const fight = spellcraft("", () => 1).character("Ada", armed(weapon, more));
  if (target.hd) fight.creature({ name: "Foe", hp: 20, ...target });
  else fight.character("Foe", armed("fist", target));
  return fight.play(`ada attack foe:1 ${words}`).of("Foe").hp < 20;
};

describe("initiative", () => {
  test.each([
    ["1 2", "Orc"],
    ["2 2", null],
    ["5 1", "Ada"],
    ["3 4", null],
  ])("surprise dice of %s give the free action to %s", (faces, free) => {
    const fight = spellcraft(`pc Ada; add Orc hp=5; surprise rolled ${faces}; ada init 1; orc init 2; start`);
    expect(fight.report).toMatchObject(free ? { round: 0, turn: free } : { round: 1 });
    if (free) expect(fight.play("next").report).toMatchObject({ round: 1, turn: "Orc" });
  });

  test("the free action is one attack, not a routine", () => {
    expect(
      spellcraft("pc Ada level=3; add Orc hp=20 ac=1; surprised foes; start; ada attack orc rolled 6 5 4").of("Orc").hp,
    ).toBe(16);
  });

  test("shooters go first, all roll again each round, and who shoots is remembered", () => {
    const fight = spellcraft("pc Archer dex=13; pc Sword dex=16; add 2 Orc hp=5; archer shoots; start rolled 1 6 4");
    expect(fight.order).toEqual(["Archer", "Sword", "Orc 1", "Orc 2"]);
    expect(fight.play("next; next; next; next rolled 1 1 6").order).toEqual(["Archer", "Orc 1", "Orc 2", "Sword"]);
    expect(fight.report).toMatchObject({ round: 2, turn: "Archer" });
  });

  test("ties go to the higher modifier, and then to characters", () => {
    expect(spellcraft("add Orc hp=5; pc Ada; pc Bo dex=13; start rolled 4 4 3").order).toEqual(["Bo", "Ada", "Orc"]);
  });

  test("by side, one die each, and the winner is first every round", () => {
    const fight = spellcraft(
      "rule initiative_by side; pc Ada dex=18; add Orc hp=5; pc Bo; add Elk hp=5; start rolled 2 3",
    );
    expect(fight.order).toEqual(["Orc", "Elk", "Ada", "Bo"]);
    expect(fight.play("next; next; next; next rolled 5 4").order).toEqual(["Ada", "Bo", "Orc", "Elk"]);
  });

  test("by side, the party is asked for one number", () => {
    const fight = atTable("spellcraft", "rule initiative_by side; pc Ada; pc Bo; add Orc hp=5; start rolled 3");
    expect(fight.due).toEqual(["The party rolls initiative."]);
    expect(fight.play("initiative ada=4").order).toEqual(["Ada", "Bo", "Orc"]);
  });
});

describe("attacks", () => {
  test.each([
    ["at_zero", "dead"],
    ["exceeds", "up"],
  ])("Strength and a pip reach the matrix's 10, and under %s an orc at 0 is %s", (rule, status) => {
    const fight = spellcraft(
      `rule monster_death ${rule}; pc Ada str=16 weapon="long sword"; add Orc; ada attack orc:1 rolled 3 4 3`,
    );
    expect(fight.of("Orc")).toMatchObject({ hp: 0, status });
  });

  test("a monster's second armor number comes off the roll", () => {
    expect(hits("battle axe", { hd: 4, ac: 4, penalty: 3 }, "+2 rolled 4 5")).toBe(false);
    expect(hits("battle axe", { hd: 4, ac: 4, penalty: 3 }, "+2 rolled 5 5")).toBe(true);
  });

  test("a shield raises AC by one, which helps a long sword against chain", () => {
    expect(hits("long sword", { armor: "chain", shield: true }, "rolled 4 4")).toBe(true);
    expect(hits("long sword", { armor: "chain" }, "rolled 4 4")).toBe(false);
  });

  test("past AC 8 a shield is −1 to the roll", () => {
    expect(hits("flail", { armor: "field plate", shield: true }, "rolled 4 4")).toBe(false);
    expect(hits("flail", { armor: "field plate" }, "rolled 4 4")).toBe(true);
  });

  test("a natural 12 is no automatic hit, and is a critical only if it hits", () => {
    expect(hits("dagger", { hd: 1, ac: 7 }, "rolled 6 6")).toBe(false);
    expect(
      spellcraft("pc Ada weapon=dagger; add Foe hd=2 hp=20 ac=7; ada attack foe rolled 6 6 2 3").of("Foe").hp,
    ).toBe(15);
  });

  test.each([
    ["6 5", 12],
    ["6 6 6", 19],
  ])("a critical at +1 with damage dice %s deals %i", (faces, damage) => {
    expect(spellcraft(`pc Ada str=13; add Foe hd=2 hp=30 ac=1; ada attack foe rolled 6 6 ${faces}`).of("Foe").hp).toBe(
      30 - damage,
    );
  });

  test("a thief from behind has +4, and doubles the whole damage", () => {
    expect(
      spellcraft(
        "pc Ada class=thief str=13 weapon=shortsword; add Foe hp=30 ac=5; ada attack foe behind rolled 1 2 4",
      ).of("Foe").hp,
    ).toBe(20);
  });

  test("range limits are inclusive, and a dash cannot be hit", () => {
    const archer = { abilities: { dex: 13 } };
    expect(hits("long bow", { hd: 1, ac: 7 }, "range=140 rolled 5 5", archer)).toBe(true);
    expect(hits("long bow", { hd: 1, ac: 7 }, "range=141 rolled 5 5", archer)).toBe(false);
    expect(hits("short bow", { hd: 1, ac: 7 }, "+3 range=120 rolled 6 6")).toBe(false);
  });

  test("a halfling's sling is a short bow at +2", () => {
    expect(hits("sling", { hd: 1, ac: 4 }, "range=60 rolled 3 3", { race: "halfling" })).toBe(true);
    expect(hits("sling", { hd: 1, ac: 4 }, "range=60 rolled 3 2", { race: "halfling" })).toBe(false);
  });

  test("a halfling's sling stone is still blunt", () => {
    const fight = spellcraft("", () => 6).character("Ada", armed("sling", { race: "halfling" }));
    fight.creature({ name: "Foe", hd: 1, hp: 20, ac: 1, specials: [{ name: "resist", detail: "edged" }] });
    expect(fight.play("ada attack foe range=20 rolled 6 5 4").of("Foe").hp).toBe(16);
  });

  test("a called hit on a prone foe gains the extra die", () => {
    const fight = spellcraft("pc Ada weapon=flail; add Orc hp=20 ac=1; ada init 6; orc init 1; start; orc prone");
    expect(fight.play("orc hit 11 5 rolled 3").of("Orc").hp).toBe(12);
  });

  test("a warrior's reflexes take one from attackers for each point of Dexterity over 14", () => {
    expect(hits("mace", { abilities: { dex: 18 } }, "+1 rolled 6 6")).toBe(true);
    expect(hits("mace", { abilities: { dex: 18 } }, "+1 rolled 6 5")).toBe(false);
  });

  test("a hit deals at least 1", () => {
    expect(spellcraft("pc Ada str=3; add Foe hd=2 hp=9 ac=1; ada attack foe rolled 6 5 1").of("Foe").hp).toBe(8);
  });

  test("pips are +3 at 4 hit dice and +5 at 8, and a troll shares +4 among three attacks", () => {
    const fight = spellcraft("add Four hd=4; add Eight hd=8; add Troll");
    expect(["Four", "Eight", "Troll"].map((name) => fight.card(name).attacks[0].summary)).toEqual([
      "4 attacks · +1 / +1 / +1 / +0 · 1d6 damage",
      "7 attacks · +1 / +1 / +1 / +1 / +1 / +0 / +0 · 1d6 damage",
      "3 attacks · +2 / +1 / +1 · 1d6 damage",
    ]);
  });

  test("a called total is judged by the weapon of whoever's turn it is", () => {
    const fight = spellcraft(
      "pc Ada weapon=flail; add Orc hp=20 ac=4; ada init 6; orc init 1; start; orc hit 7 5; orc hit 8 5",
    );
    expect(fight.of("Orc").hp).toBe(15);
    expect(fight.play("orc hit 9 5 with=longsword; orc hit 12 4 nat 12 rolled 3").of("Orc").hp).toBe(8);
  });

  test("odds are exact: a long sword at +1 needs 9 on 2d6 against AC 4", () => {
    expect(spellcraft("pc Ada; add Orc; ada odds orc").result.chance).toBeCloseTo(10 / 36, 12);
  });
});

describe("going down", () => {
  test("bleeding saves come at the end of each round, at half the deficit", () => {
    const fight = spellcraft("pc Ada class=thief con=12 hp=5; ada init 1; start; ada -10");
    const after = (faces) => fight.play(`next rolled ${faces} 1`).of("Ada").hp;
    expect([after("5 6"), after("4 4"), after("6 6"), after("")]).toEqual([-6, -7, -7, -7]);
    expect(fight.play("ada -1").chips("Ada")).toEqual(["Bleeding out"]);
  });

  test.each([
    [0, "Unconscious"],
    [-12, "Bleeding out"],
    [-13, "Dead"],
  ])("with Con 12, %i hit points is %s", (hp, state) => {
    expect(spellcraft(`pc Ada con=12 hp=5; ada -${5 - hp}`).chips("Ada")).toEqual([state]);
  });

  test("the first healing stops at 0, and the next wakes", () => {
    const fight = spellcraft("pc Ada hp=5; ada -8; ada +6");
    expect(fight.of("Ada")).toMatchObject({ hp: 0, status: "down" });
    expect(fight.play("ada +2").of("Ada")).toMatchObject({ hp: 2, status: "up" });
  });
});

describe("more ways to fight", () => {
  const swings = (fight) => fight.events.filter(({ kind }) => kind === "miss").length;

  test.each([
    [4, 8],
    [1, 2],
  ])("by Slaughter a level %i warrior attacks goblins %i times", (level, attacks) => {
    expect(swings(spellcraft(`pc Ada level=${level}; add 2 Goblin; ada attack g1,g2`, () => 1))).toBe(attacks);
    expect(swings(spellcraft(`pc Ada level=${level}; add Gnoll; ada attack gnoll`, () => 1))).toBe(attacks / 2);
  });

  test("Weapon Mastery adds one for every four levels, and pips can be shared by hand", () => {
    const fight = spellcraft("add Foe hd=2 hp=40 ac=1").character("Ada", {
      level: 4,
      mastery: "dagger",
      weapons: [{ weapon: "dagger" }],
    });
    expect(fight.play("ada attack foe:1 pips=3 rolled 1 2 4").of("Foe").hp).toBe(35);
  });

  test.each([
    ["ac_step", true],
    ["minus_one", false],
    ["best_for_defender", false],
  ])("under %s, a long sword's 8 against chain and shield hits: %s", (rule, hit) => {
    const fight = spellcraft(`rule shield ${rule}`, () => 1)
      .character("Ada", armed("long sword"))
      .character("Foe", armed("fist", { armor: "chain", shield: true }));
    expect(fight.play("ada attack foe:1 rolled 4 4").of("Foe").hp < 20).toBe(hit);
  });

  test("two-handed weapons keep the better of two dice under that house rule", () => {
    expect(
      spellcraft(
        "rule two_handed_best_of_two on; pc Ada weapon=halberd; add Foe hd=2 hp=20 ac=1; ada attack foe rolled 5 5 2 5",
      ).of("Foe").hp,
    ).toBe(15);
  });

  test("an untrained weapon and untrained armor are −2 each", () => {
    const table = spellcraft().character("Ada", { class: "thief", armor: "chain", weapons: [{ weapon: "flail" }] });
    expect(table.card("Ada").attacks[0].summary).toMatch(/^−4/);
  });

  test("a bow fires twice, and a fighter with four attacks a third time every second round", () => {
    const fight = spellcraft(
      'pc Ada weapon="long bow"; pc Bo level=4 weapon="long bow"; ada init 2; bo init 1; start',
      () => 1,
    );
    const shots = () => ["Ada", "Bo"].map((name) => fight.card(name).attacks[0].summary[0]);
    expect([shots(), (fight.play("next; next"), shots())]).toEqual([
      ["2", "3"],
      ["2", "2"],
    ]);
  });

  test.each([
    ["", "", 15],
    ["lighting shadowy", "", 6],
    ["lighting dim", "", 1],
    ["ground wading", "", 6],
    ["ada afraid", "", 6],
    ["ada mounted", "", 21],
    ["foe mounted", "", 10],
    ["foe prone", "", 33],
    ["foe stunned", "", 26],
    ["foe blind", "", 26],
    ["", "cover=3", 15 / 2],
    ["", "concealed=2", 10],
    ["ada blind", "", 5],
    ["foe invisible", "", 5],
    ["lighting dark", "", 5],
  ])("after %j, with %j, an attack that needs 8 hits in %d of 36", (line, words, ways) => {
    expect(spellcraft(`pc Ada; add Foe hd=2 ac=2; ${line}; ada odds foe ${words}`).result.chance).toBeCloseTo(
      ways / 36,
      10,
    );
  });

  test("a dwarf is not hindered by the dark, and an orc is by daylight", () => {
    expect(spellcraft("pc Ada race=dwarf; add Orc; lighting dark; ada odds orc").result.chance).toBeCloseTo(
      10 / 36,
      10,
    );
    expect(spellcraft("pc Ada ac=1; add Orc; lighting daylight; orc odds ada").result.chance).toBeCloseTo(15 / 36, 10);
  });

  test("a shot into a melee can strike a bystander", () => {
    const fight = spellcraft(
      'pc Ada weapon="light crossbow"; pc Bo hp=9; add Foe hd=2 hp=9; bo engage foe; ada attack foe rolled 5 5 1 4',
    );
    expect([fight.of("Foe").hp, fight.of("Bo").hp]).toEqual([9, 5]);
  });

  test("fists hit only light armor, knock out and do not kill, and their damage heals by the hour", () => {
    expect(spellcraft("pc Ada; add Orc; ada odds orc fist").result.chance).toBe(0);
    const fight = spellcraft(
      "rule monster_death at_zero; pc Ada class=priest; pc Bo hp=9 ac=1; add Goblin; ada attack goblin fist rolled 5 5 4; ada attack bo fist rolled 5 5 4",
      () => 6,
    );
    expect(fight.of("Goblin").status).toBe("down");
    expect(fight.play("end; turn 12").of("Bo").hp).toBe(7);
  });

  test("a rider who fails the Dexterity check falls, and on a 5 is stunned for two rounds", () => {
    expect(spellcraft("pc Ada; ada mounted; ada init 1; start rolled 2 2 5").chips("Ada")).toEqual([
      "Prone",
      "Stunned · 2 min left",
    ]);
  });

  test("a lance that hits AC 8 unhorses a rider who loses the contest", () => {
    expect(
      spellcraft("pc Ada weapon=lance; add Foe hd=2 hp=20; foe mounted; ada attack foe unhorse rolled 5 5 1 2 2 2").of(
        "Foe",
      ).conditions,
    ).toEqual(["prone"]);
  });

  test("retreating gives each foe one parting attack", () => {
    const fight = atTable("spellcraft", "pc Ada hp=20 ac=1; add Ghoul hd=3; ada engage ghoul; ada disengage");
    expect(fight.play("answer rolled 5 5 3").of("Ada").hp).toBe(17);
  });

  test("fear: a failed save and failed morale is flight, and then return", () => {
    const fight = spellcraft("pc Ada; pc Bo; ada init 1; bo init 2; start; ada frighten rolled 1 2 1 2 1", () => 3);
    expect([fight.of("Ada").status, fight.play("next").of("Ada").status]).toEqual(["fled", "up"]);
  });
});
