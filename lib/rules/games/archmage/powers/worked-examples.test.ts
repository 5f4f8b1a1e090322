import { describe, expect, test } from "vitest";
import { archmage } from "@/lib/rules/testing/table";

const FOE = "hp=200 ac=15 pd=15 md=15 attack=+30 damage=18";
const EIGHTEENS = "str=18 dex=18 con=18 int=18 wis=18 cha=18";

/** Ada has +4 in everything unless it is said, and goes first against two foes whose defences are 15. */
function fight(calling, level, lines = "", scores = EIGHTEENS) {
  return archmage(
    `pc Ada class=${calling} level=${level} ${scores}; pc Bo class=fighter level=5 con=14; add Ogre ${FOE}; add Troll ${FOE};
     ada init 30; bo init 20; ogre init 10; troll init 5; start; ${lines}`,
  );
}
const lost = (table, name = "Ogre") => table.of(name).maxHp - table.of(name).hp;
const ROUND = "next; next; next; next";

describe("the worked examples", () => {
  test("a raging barbarian crits when both dice show 11 or more", () => {
    const raging = (faces) => lost(fight("barbarian", 1, `ada use "Barbarian Rage"; ada attack ogre rolled ${faces}`));
    expect([raging("12 15 7"), raging("10 15 7")]).toEqual([22, 11]);
  });

  test("a slayer adds a d6 for each level against a staggered enemy that is newly engaged", () => {
    const table = fight("barbarian", 5, "ada learn Slayer; ogre hp 100; ada attack ogre rolled 9 7 3 9 2 6 4 1 6 3 3");
    expect(table.of("Ogre").hp).toBe(100 - 52);
    expect(table.play(`${ROUND}; ada attack ogre rolled 9 1 1 1 1 1`).of("Ogre").hp).toBe(48 - 13);
  });

  test("Song of Heroes lasts on an 11, and ends on a 10 with +2 to an ally's next attack", () => {
    const table = fight(
      "bard",
      1,
      `ada learn "Song of Heroes"; ada use "Song of Heroes"; escalation hold; ${ROUND} rolled 11`,
    );
    expect([table.attackBonus("Ada"), table.attackBonus("Bo")]).toEqual([5 + 1, 5 + 1]);
    table.play(`${ROUND} rolled 10`);
    expect([table.attackBonus("Ada"), table.attackBonus("Bo")]).toEqual([5, 5 + 2]);
    expect(table.play("bo attack ogre rolled 3").attackBonus("Bo")).toBe(5);
  });

  test("Soundburst's miss deals half, and stings each ally engaged with the target", () => {
    const table = fight(
      "bard",
      1,
      "ada learn Soundburst; bo engage ogre; ada attack ogre Soundburst rolled 9 1 2 3 4 6",
    );
    expect([lost(table), lost(table, "Bo")]).toEqual([10, 1]);
  });

  test("the Healing domain adds twice the cleric's level to the fighter's own recovery", () => {
    const table = fight("cleric", 5, `ada learn "Healing domain"; bo hp 1; ada use Heal on bo rolled 3 8 5 10 1`);
    expect([table.of("Bo").hp, table.stats("Bo").Recoveries]).toEqual([1 + 41, "8"]);
  });

  test("Javelin of Faith in a level 3 slot", () => {
    expect(
      lost(fight("cleric", 3, `ada learn "Javelin of Faith"; ada attack ogre "Javelin of Faith" rolled 8 2 4 6`)),
    ).toBe(16);
  });

  test("Heavy Blows adds the escalation die to an even miss, if the line takes it", () => {
    const missing = (rider) =>
      lost(fight("fighter", 2, `ada learn "Heavy Blows"; escalation 3; ada attack ogre ${rider} rolled 4`));
    expect([missing(`with "Heavy Blows"`), missing("")]).toEqual([5, 2]);
  });

  test("Precision Attack adds twice the Dex modifier at level 5", () => {
    const lines = `ada learn "Precision Attack"; ada attack ogre with "Precision Attack" rolled 17 1 8 4 6 3`;
    expect(lost(fight("fighter", 5, lines, "str=18 dex=14"))).toBe(34);
  });

  test("Smite Evil's miss deals half of everything", () => {
    expect(lost(fight("paladin", 2, `ada attack ogre with "Smite Evil" rolled 8 5 3 10`))).toBe(11);
  });

  test("a double ranged attack shoots again on an even roll, and never a third time", () => {
    const lines = `ada learn "Double Ranged Attack"; ada attack ogre "Double Ranged Attack" rolled 6 12 2 5 6`;
    expect(lost(fight("ranger", 3, lines))).toBe(3 + 17);
    expect(() => fight("ranger", 3, lines.replace("2 5 6", "2 5 7"))).toThrow("A d6 cannot show 7");
  });

  test("a sneak attack gives momentum, with which a rogue rolls with a blow and loses it", () => {
    const table = fight(
      "rogue",
      4,
      `ada learn "Roll With It"; bo engage ogre; ada attack ogre with "Sneak Attack" rolled 11 2 7 5 4 3 6`,
    );
    expect([lost(table), table.chips("Ada")[0]]).toEqual([31, "Momentum · this fight"]);
    table.play(`ogre attack ada with "Roll With It" rolled 10`);
    expect([lost(table, "Ada"), table.chips("Ada")]).toEqual([9, ["engaged: Ogre"]]);
  });

  test("gathered power doubles Lightning Fork, which chains on an even roll", () => {
    const table = fight("sorcerer", 1, `ada learn "Lightning Fork"; ada use "Gather Power" on ogre rolled 5`);
    expect(lost(table)).toBe(1);
    table.play(`escalation hold; ${ROUND}; ada attack ogre "Lightning Fork" rolled 12 2 3 6 7`);
    expect([lost(table), lost(table, "Troll")]).toEqual([1 + 30, 15]);
  });

  test("Breath of the Black burns on a miss, and comes back on a 16", () => {
    const table = fight("sorcerer", 5, `ada learn "Breath of the Black"; ada attack ogre Black rolled 5`);
    const isSpent = () => table.card("Ada").attacks.find(({ name }) => name === "Breath of the Black").spent;
    expect([lost(table), table.chips("Ogre")]).toEqual([0, ["10 ongoing acid · save 11+"]]);
    table.play("ogre no ongoing");
    expect([table.play(`${ROUND} rolled 15`) && isSpent(), table.play(`${ROUND} rolled 16`) && isSpent()]).toEqual([
      true,
      false,
    ]);
    expect(table.play("next") && isSpent()).toBe(true);
  });

  test("Color Spray weakens at 10 hit points, and is kept while the escalation die is even", () => {
    const cast = (die) =>
      fight(
        "wizard",
        1,
        `ada learn "Color Spray"; escalation ${die}; ogre hp 21; ada attack ogre "Color Spray" rolled 8 5 6`,
      );
    const isSpent = (table) => table.card("Ada").attacks.find(({ name }) => name === "Color Spray").spent;
    expect(cast(2).of("Ogre")).toMatchObject({ hp: 10, conditions: ["weakened"] });
    expect([isSpent(cast(2)), isSpent(cast(3))]).toEqual([false, true]);
  });

  test("an evoked Fireball rolls no damage", () => {
    const cast = (line) => fight("wizard", 5, `ada learn Fireball; ada learn Evocation; ada attack ${line}`);
    for (const table of [
      cast("ogre Fireball spread with Evocation rolled 2 6 5"),
      cast("ogre,troll Fireball with Evocation rolled 6 5"),
    ])
      expect([lost(table), lost(table, "Troll")]).toEqual([100, 50]);
  });
});

describe("the blocks that the examples leave out", () => {
  test("Magic Missile has no d20, and follows its slot", () => {
    expect(lost(fight("wizard", 3, `ada learn "Magic Missile"; ada attack ogre "Magic Missile" rolled 8 7`))).toBe(15);
    expect(
      lost(fight("wizard", 3, `ada learn "Magic Missile" slot=1; ada use "Magic Missile" on ogre rolled 4 3`)),
    ).toBe(7);
  });

  test("a sorcerer casts a wizard's spell two levels below its slot", () => {
    expect(fight("sorcerer", 3, `ada learn "Magic Missile"`).card("Ada").attacks[0].summary).toBe(
      "Always hits · 2d4 force",
    );
  });

  test("a spell with a hit point limit is refused, and not spent, on a stronger target", () => {
    const table = fight("bard", 1, "ada learn Befuddle");
    expect(() => table.play("ada attack ogre Befuddle rolled 15")).toThrow("40 hp or fewer");
    expect(table.play("ogre hp 40; ada attack ogre Befuddle rolled 15").of("Ogre").conditions).toEqual(["confused"]);
  });

  test("Sleep takes the weakest first, for as long as they fit", () => {
    const table = fight("wizard", 3, "ada learn Sleep; ogre hp 30; troll hp 19; ada attack ogre Sleep rolled 1 1 1 15");
    expect([table.of("Troll").conditions, table.of("Ogre").conditions]).toEqual([["helpless"], []]);
  });

  test("Smite Evil has one use a battle, and the Cha modifier more each day", () => {
    const table = fight("paladin", 1, "", "str=18 cha=12");
    const smite = (faces) => table.play(`ogre hp 200; ada attack ogre with smite rolled ${faces}`) && lost(table);
    expect([smite("15 1 12"), smite("15 1 12"), smite("15 1")]).toEqual([17, 17, 5]);
  });

  test("Lay on Hands spends the paladin's recovery, and Bless is broad when it is cast on several", () => {
    const table = fight(
      "paladin",
      1,
      `ada learn "Lay on Hands"; bo hp 1; ada use "Lay on Hands" on bo rolled 1 1 1 1 1`,
    );
    expect([table.of("Bo").hp, table.stats("Ada").Recoveries, table.stats("Bo").Recoveries]).toEqual([10, "7", "9"]);
    const blessed = (on) => fight("cleric", 1, `ada learn Bless; ada use Bless on ${on}`).attackBonus("Bo");
    expect([blessed("bo"), blessed("bo,ada")]).toEqual([5 + 2, 5 + 1]);
  });

  test("a feat changes its power, and the log advises on what the rules would not allow", () => {
    const table = fight("paladin", 5, `ada feat "Smite Evil" champion`);
    expect(table.last).toContain("needs the adventurer feat first");
    expect(lost(table.play("ada feat smite; ada attack ogre with smite rolled 2 1 1 1 1 1 12 12"))).toBe(5 + 8 + 24);
    expect(fight("wizard", 1, "ada learn Fireball").last).toContain("does not fit a level 1 slot");
  });

  test("rage recharges on 16, less the Con modifier, and a missed Acid Arrow is back after a rest", () => {
    const rested = (face) => fight("barbarian", 1, `ada use rage; end; rest quick rolled ${face}`).log;
    expect([rested(11), rested(12)]).toEqual([
      expect.stringContaining("does not regain"),
      expect.stringContaining("Ada regains"),
    ]);
    expect(fight("wizard", 1, "ada learn acid; ada attack ogre acid rolled 2; end; rest quick").log).toContain(
      "Ada regains Acid Arrow",
    );
  });

  test("an animal companion is a level lower, shares its owner's initiative and recoveries, and rises with her", () => {
    const table = fight("ranger", 3, `ada learn "Animal Companion" option=wolf; ada use "Animal Companion"`);
    expect([table.order.slice(0, 2), table.of("Ada’s wolf").hp, table.stats("Ada’s wolf").AC]).toEqual([
      ["Ada", "Ada’s wolf"],
      36,
      "18",
    ]);
    expect(table.play("wolf -20; wolf recover rolled 1 1 1").stats("Ada").Recoveries).toBe("8");
    expect(table.play("end; ada levelup").of("Ada’s wolf").maxHp).toBe(45);
  });
});
