import { describe, expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";

const FOE = "hp=200 ac=15 pd=15 md=15 attack=+30 damage=8";
const EIGHTEENS = "str=18 dex=18 con=18 int=18 wis=18 cha=18";

/** Ada has +4 in everything unless it is said, and goes first against two foes whose defences are 15. */
function fight(calling, level, lines = "", scores = EIGHTEENS, start = "start", seated = archmage) {
  return seated(
    `pc Ada class=${calling} level=${level} ${scores}; pc Bo class=fighter level=5 con=14; add Ogre ${FOE}; add Troll ${FOE};
     ada init 30; bo init 20; ogre init 10; troll init 5; ${start}; ${lines}`,
  );
}
const lost = (table, name = "Ogre") => table.of(name).maxHp - table.of(name).hp;
const attacks = (table) => table.card("Ada").attacks.map(({ name }) => name);
const chips = (table) => table.chips("Ada").filter((text) => !text.startsWith("engaged"));
const ROUND = "next; next; next; next";

describe("the worked examples", () => {
  test("a commander starts with 1 point, a hit with a 2 on the d3 makes 3, and Try Again leaves 1", () => {
    const table = fight("commander", 1, `ada learn "Try Again"`);
    expect(chips(table)).toContain("Command 1");
    expect(table.play("ada attack ogre rolled 18 1 2").chips("Ada")).toContain("Command 3");
    table.play(`next; bo attack troll with "Try Again" rolled 2 15 1 1 1 1 1`);
    expect([chips(table), lost(table, "Troll")]).toEqual([["Command 1"], 5]);
    expect(table.play("end").chips("Ada")).toEqual(["Command 1"]);
  });

  test("a point of ki turns Panther Spins Free's 8 into a hit, and the opening gives +1 AC", () => {
    const table = fight("monk", 2, `ada learn "Claws of the Panther"`, "str=14 dex=18 wis=18");
    const before = Number(table.stats("Ada").AC);
    table.play(`ada attack ogre "Panther Spins Free" with Ki rolled 8 3 5`);
    expect([lost(table), Number(table.stats("Ada").AC) - before]).toEqual([10, 1]);
    expect(chips(table)).toContain("Ki 5");
  });

  test("a necromancer's Con comes off Chant of Endings", () => {
    const chanted = (faces) =>
      lost(
        fight("necromancer", 3, `ada learn "Chant of Endings"; ada attack ogre Chant rolled ${faces}`, "int=18 con=12"),
      );
    expect([chanted("8"), chanted("9 1 3 4 6")]).toEqual([0, 18]);
  });

  test("a beast's miss is tried again, and a natural even hit rolls d10s where an odd one rolls d6s", () => {
    const mauled = (faces) =>
      fight("druid", 2, `ada learn Shifter; ada use "Beast Form"; ada attack ogre "Beast Form Attack" rolled ${faces}`);
    expect(lost(mauled("7 10 9 4"))).toBe(17);
    expect(lost(mauled("11 6 6"))).toBe(16);
    expect(() => mauled("11 9 4")).toThrow("d6");
  });

  test("Moment of Karma keeps focus on a 4 and spends it on a 13", () => {
    const table = fight(
      "occultist",
      1,
      `ada learn "Moment of Karma"; ada use Focus; ada attack ogre "Moment of Karma" rolled 4`,
      "int=18 wis=14",
    );
    expect([lost(table), chips(table)]).toEqual([1, [expect.stringContaining("Focus")]]);
    table.play(`${ROUND}; ada attack ogre "Moment of Karma" rolled 13 2 2 5`);
    expect([lost(table), chips(table)]).toEqual([1 + 11, []]);
  });
});

describe("each class's own mechanic", () => {
  test("a monk goes from opening to flow to finish, and starts again after a turn with no attack", () => {
    const table = fight("monk", 1, `ada learn "Panther Spins Free"`);
    const ac = () => Number(table.stats("Ada").AC) - (11 + 4 + 1);
    expect(attacks(table)).not.toContain("Cat Cuts between Hounds");
    table.play(`ada attack ogre Spins rolled 3; ${ROUND}`);
    expect([
      attacks(table).includes("Cat Cuts between Hounds"),
      attacks(table).includes("Twinned Panther Claw"),
      ac(),
    ]).toEqual([true, false, 0]);
    table.play("ada attack ogre Cat rolled 3");
    expect(ac()).toBe(2);
    expect(attacks(table.play(ROUND))).toContain("Twinned Panther Claw");
    expect(attacks(table.play(ROUND))).not.toContain("Twinned Panther Claw");
  });

  test("a monk has 1 + Wis ki, 2 + Wis from level 2 and 3 + Wis from 5, and spends one a turn", () => {
    expect([1, 2, 5].map((level) => fight("monk", level).chips("Ada"))).toEqual([["Ki 5"], ["Ki 6"], ["Ki 7"]]);
    const table = fight("monk", 1, "ada attack ogre with Ki rolled 9 1; ada attack ogre with Ki rolled 9");
    expect([lost(table), chips(table)]).toEqual([5 + 1, ["Ki 4"]]);
    expect(table.play("end; rest quick").chips("Ada")).toEqual(["Ki 4"]);
    expect(table.play("rest full").chips("Ada")).toEqual(["Ki 5"]);
  });

  test("a chaos mage's cards follow the draw, and daily spells share one count", () => {
    const table = fight('"chaos mage"', 1, "", EIGHTEENS, "start rolled 1");
    expect(attacks(table)).toEqual(expect.arrayContaining(["Force Tentacle", "Chaos Ray", "Blarrrrgh!"]));
    expect(attacks(table)).not.toContain("Holy Spark");
    table.play("ada attack ogre Blarrrrgh rolled 2; next rolled 6 3");
    expect(chips(table)).toEqual(expect.arrayContaining(["Daily spells 1", "Battle spells 1"]));
    expect([attacks(table).includes("Holy Spark"), attacks(table).includes("Force Tentacle")]).toEqual([true, false]);
  });

  test("a crit on a chaos mage rolls for high weirdness", () => {
    const table = fight('"chaos mage"', 3, "ogre attack ada rolled 20 45", EIGHTEENS, "start rolled 3");
    expect([table.log.includes("A loose shadow"), table.attackBonus("Ada")]).toEqual([true, 7 + 2]);
  });

  test("a command costs its points, and is not offered without them", () => {
    const table = fight(
      "commander",
      1,
      `ada learn "Try Again"; ada learn "Rally Now"; next; bo attack ogre with "Try Again" rolled 2`,
    );
    expect(table.last).toContain("no use left");
    table.play(`bo hp 10; ada use "Rally Now" on bo rolled 1 1 1 1 1`);
    expect([table.of("Bo").hp, chips(table)]).toEqual([10 + 5 + 4, ["Command 0"]]);
  });

  test("an occultist with focus is offered a spell at its moment, once a round", () => {
    const table = fight(
      "occultist",
      1,
      `ada learn "Better Yet"; ada learn "Moment of Karma"; ada use Focus; next`,
      EIGHTEENS,
      "start",
      (lines) => atTable("archmage", lines),
    );
    table.run("bo attack ogre rolled 15 1 1 1 1 1");
    const [offer] = promptViews(table.scene, null);
    expect(offer.title).toBe("Ada can use Better Yet, Here.");
    table.run(`${offer.choices[0].line} rolled 3`);
    expect(lost(table)).toBe(5 + 1);
    table.run("ogre attack ada rolled 15");
    expect(promptViews(table.scene, null)).toEqual([]);
  });

  test("Timely Mistake has the attack rolled again only if it hits", () => {
    const struck = (faces) =>
      lost(
        fight("occultist", 1, `ada learn Timely; ada use Focus; ogre attack bo with "Timely Mistake" rolled ${faces}`),
        "Bo",
      );
    expect([struck("15 12 3 1"), struck("15 2")]).toEqual([0, 8]);
  });

  test("summons act right after their owner, share damage as a mob, and leave when the battle ends", () => {
    const table = fight("necromancer", 1, `ada learn "Summon Undead"; escalation 2; ada use "Summon Undead" rolled 2`);
    const [first, second, third] = [1, 2, 3].map((number) => `Crumbling skeleton ${number}`);
    expect(table.order.slice(0, 5)).toEqual(["Ada", first, second, third, "Bo"]);
    expect([table.attackBonus(first), table.play(`ada use "Give orders"`).attackBonus(first)]).toEqual([6, 8]);
    table.play(`"${first}" -14`);
    expect([first, second, third].map((name) => table.of(name).hp)).toEqual([0, 4, 0]);
    expect(table.play("end").table.characters.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
    expect(table.play("undo").of(second).hp).toBe(4);
  });

  test("new summons replace the old, and get half of any healing", () => {
    const table = fight(
      "necromancer",
      3,
      `ada learn "Summon Undead"; ada learn Horror; ada use "Summon Undead" rolled 1; ada use "Summon Horror"`,
    );
    expect(table.order).toEqual(["Ada", "Summoned ghoul", "Bo", "Ogre", "Troll"]);
    expect(table.play("ghoul -15; ghoul +9; ghoul recover").of("Summoned ghoul").hp).toBe(5 + 4 + 3);
  });

  test("a skeletal minion joins each battle at its owner's level", () => {
    const table = fight("necromancer", 4, "", EIGHTEENS, `ada learn "Skeletal Minion"; start`);
    expect([table.order[1], table.of("Skeletal minion").hp, table.stats("Skeletal minion").AC]).toEqual([
      "Skeletal minion",
      27,
      "21",
    ]);
  });

  test("a necromancer loses no hit points to a poor Con, and dies on the fifth failed death save", () => {
    const table = fight("necromancer", 1, "ada hp 0", "con=8");
    expect(table.of("Ada").maxHp).toBe(18);
    const fails = () => table.play(`${ROUND} rolled 2`).of("Ada").status;
    expect([fails(), fails(), fails(), fails(), fails()]).toEqual(["down", "down", "down", "down", "dead"]);
  });

  test("a terrain caster's dailies need the terrain, and share one count", () => {
    const table = fight("druid", 3, `ada learn "Terrain Caster"`);
    expect(attacks(table)).not.toContain("Entangle");
    table.play("ada use Forest; ada attack ogre Entangle rolled 2; ada use Barkskin on ada");
    expect([chips(table).includes("Terrain 0"), table.stats("Ada").AC]).toEqual([true, String(10 + 4 + 3 + 3)]);
  });

  test("a druid who fights by Strength has d10 recoveries", () => {
    const healed = (scores) =>
      fight("druid", 1, "", scores)
        .card("Ada")
        .sections.find(({ title }) => title === "Healing").rows[0].text;
    expect([healed("str=16 dex=10"), healed("str=10 dex=16")]).toEqual([
      expect.stringContaining("1d10"),
      expect.stringContaining("1d6"),
    ]);
  });

  test("Regeneration heals half a recovery now and on each turn, until its save fails", () => {
    const table = fight("druid", 1, `ada learn "Wild Healer"; bo hp 1; ada use Regeneration on bo rolled 2 2 2 2 2`);
    expect(table.of("Bo").hp).toBe(1 + 7);
    expect(table.play("next rolled 4 4 4 4 4 10").of("Bo").hp).toBe(8 + 12);
    expect([table.play(ROUND).of("Bo").hp, table.stats("Bo").Recoveries]).toEqual([20, "8"]);
  });
});
