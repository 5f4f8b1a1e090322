import { describe, expect, test } from "vitest";
import { archmage, atTable, spellcraft } from "@/lib/rules/testing/table";

const THREE = "pc Ada hp=30; pc Bo hp=30; add Orc hp=30; ada init 20; orc init 15; bo init 10; start";
const turns = (fight, count) => Array.from({ length: count }, () => fight.play("next").turn);

describe("the order", () => {
  test("start rolls in the order of adding, and like monsters share a roll", () => {
    const fight = archmage("pc Ada init=+2; add 2 Orc init=+3; add Wolf init=+5; dice 10 12 2; start");
    expect(fight.order).toEqual(["Orc 1", "Orc 2", "Ada", "Wolf"]);
    expect(fight.report).toMatchObject({ round: 1, turn: "Orc 1" });
  });

  test("ties go to the higher bonus, and then to the order of adding", () => {
    expect(archmage("pc Ada init=+1; pc Bo init=+4; pc Cy init=+1; cy init 12; bo init 12; ada init 12").order).toEqual(
      ["Bo", "Ada", "Cy"],
    );
  });

  test("an order arranged by hand sticks", () => {
    const fight = archmage(`${THREE}; bo before orc; add Wolf init=0 rolled 1`);
    expect(turns(fight, 5)).toEqual(["Bo", "Orc", "Wolf", "Ada", "Bo"]);
  });

  test("next passes over only the dead and the fled", () => {
    const fight = archmage(
      `${THREE}; add Wolf hidden rolled 1; add Rat hp=1 init=-5 rolled 1; orc flee; rat -1; bo stunned`,
    );
    expect(turns(fight, 3)).toEqual(["Bo", "Wolf", "Ada"]);
  });

  test("a late arrival above the present count waits for the next round", () => {
    expect(turns(archmage(`${THREE}; next; add Wolf init=0 rolled 18`), 3)).toEqual(["Bo", "Ada", "Wolf"]);
  });

  test("nobody loses or gains a turn when the one acting is moved", () => {
    expect(turns(archmage(`${THREE}; ada init 1`), 5)).toEqual(["Orc", "Bo", "Orc", "Bo", "Ada"]);
  });

  test("removing the last combatant on its own turn starts the next round", () => {
    expect(archmage(`${THREE}; next; next; bo remove`).report).toMatchObject({ round: 2, turn: "Ada" });
  });

  test("a wave arrives in its round", () => {
    const fight = archmage(`${THREE}; add Wolf init=0 round=2; next; next`);
    expect(fight.play("next rolled 17").order).toEqual(["Ada", "Wolf", "Orc", "Bo"]);
  });

  test("a group's turns can be ended together", () => {
    expect(archmage("pc Ada; add 3 Orc hp=9; orc* init 9; ada init 1; start; next group").turn).toBe("Ada");
  });

  test("a delayed turn interrupts the present one, which goes on afterwards, and keeps that count", () => {
    const fight = archmage(`${THREE}; ada delay; ada act`);
    expect(fight.turn).toBe("Ada");
    expect(turns(fight, 4)).toEqual(["Orc", "Bo", "Ada", "Orc"]);
  });

  test("an interrupted turn starts once and ends once", () => {
    const fight = archmage(`${THREE}; orc ongoing 5; ada delay; bo stuck 2; ada act; next`);
    expect([fight.turn, fight.of("Orc").hp]).toEqual(["Orc", 30]);
    expect(fight.play("next rolled 20; next; next").of("Bo").conditions).toEqual(["stuck"]);
    expect(fight.of("Orc").hp).toBe(25);
  });

  test("someone who has yet to act, and is moved above the count, goes next", () => {
    const fight = archmage("pc Ada; pc Bo; add Ogre hp=30; initiative ada=20 ogre=15 bo=2; start; next; bo init 22");
    expect(fight.last).toBe("Bo: initiative 22");
    expect(fight.play("next").report).toMatchObject({ round: 1, turn: "Bo" });
    expect(turns(fight, 3)).toEqual(["Bo", "Ada", "Ogre"]);
  });

  test("mooks that are split off and roll above the count still act this round", () => {
    const fight = archmage(`${THREE}; add 4 Rat mook hp=4 init=0 rolled 1; next; rat split 2 rolled 19`);
    expect([turns(fight, 3), fight.report.round]).toEqual([["Rat B", "Bo", "Rat"], 1]);
  });

  test("the log says when a newcomer has missed the count", () => {
    expect(archmage(`${THREE}; next; add Wolf init=0 rolled 18`).log).toContain("Wolf came in above the count");
  });

  test("delaying does not put off ongoing damage for ever", () => {
    const fight = archmage(`${THREE}; ada ongoing 5; ada delay; next; next rolled 3`);
    expect(fight.of("Ada").hp).toBe(25);
  });

  test("a readied action moves just ahead of what set it off", () => {
    const fight = archmage(`${THREE}; ada ready; next; ada act`);
    expect([fight.turn, fight.order]).toEqual(["Bo", ["Orc", "Ada", "Bo"]]);
  });

  test("at the table characters are asked, and next rolls for any who have not answered", () => {
    const fight = atTable("archmage", "pc Ada init=0; pc Bo init=0; add Orc init=0; start rolled 10");
    expect([fight.turn, fight.due]).toEqual([null, ["Ada rolls initiative.", "Bo rolls initiative."]]);
    expect(fight.play("ada init 3; next rolled 15").order).toEqual(["Bo", "Orc", "Ada"]);
    expect(fight.turn).toBe("Bo");
  });
});

describe("durations", () => {
  const lasts = (fight, who, steps) =>
    Array.from({ length: steps }, () => fight.play("next").of(who).conditions.length);

  test("until the start or the end of a named turn", () => {
    expect(lasts(archmage(`${THREE}; orc dazed until start bo`), "Orc", 2)).toEqual([1, 0]);
    expect(lasts(archmage(`${THREE}; orc dazed until end bo`), "Orc", 3)).toEqual([1, 1, 0]);
  });

  test("the end of one's next turn is not the end of this one", () => {
    expect(lasts(archmage(`${THREE}; orc dazed until end ada`), "Orc", 4)).toEqual([1, 1, 1, 0]);
  });

  test("rounds count later starts of the present turn", () => {
    expect(lasts(archmage(`${THREE}; next; ada dazed 2 rounds`), "Ada", 6)).toEqual([1, 1, 1, 1, 1, 0]);
  });

  test("where turns are rerolled, rounds count from the round's start", () => {
    const fight = spellcraft("pc Ada; add Orc hp=5; dice 6 1 1 6; start; next; ada prone 1");
    expect(fight.play("next").report).toMatchObject({ round: 2, turn: "Orc" });
    expect(fight.of("Ada").conditions).toEqual([]);
  });

  test.each(["orc -99", "orc remove"])("after %s, what it timed still ends where its turn was", (line) => {
    expect(lasts(archmage(`${THREE}; ada dazed until end orc; ${line}`), "Ada", 1)).toEqual([0]);
  });

  test.each([
    ["easy", 5, 6],
    ["save", 10, 11],
    ["hard", 15, 16],
  ])("%s: a %i fails and a %i ends it, at the end of the turn", (save, low, high) => {
    const fight = archmage(`${THREE}; ada dazed ${save}; next rolled ${low}; next; next`);
    expect(fight.of("Ada").conditions).toEqual(["dazed"]);
    expect(fight.play(`next rolled ${high}`).of("Ada").conditions).toEqual([]);
  });

  test("a repeated condition keeps the worse duration", () => {
    expect(archmage(`${THREE}; ada dazed hard; ada dazed easy; ada dazed 3`).chips("Ada")).toEqual([
      "Dazed · save 16+",
    ]);
  });

  test("a shorter timer does not cut a longer one short", () => {
    expect(lasts(archmage(`${THREE}; orc dazed until end ada; orc dazed until start orc`), "Orc", 4)).toEqual([
      1, 1, 1, 0,
    ]);
  });

  test("a save that nobody answered is still owed after the next", () => {
    const fight = atTable("archmage", `${THREE}; ada dazed save; next; next; next; next`);
    expect([fight.due.length, fight.play("answer pass").due.length]).toEqual([2, 0]);
  });

  test("modifiers add up and run out, and tags are only text", () => {
    const fight = archmage(
      `${THREE}; bo mod +2 ac until start bo; bo mod -1 ac; bo tag Holding the {who} rope 1 round`,
    );
    expect(fight.stats("Bo").AC).toBe("17");
    expect(fight.log).toContain("Bo: Holding the {who} rope");
    expect(fight.play("next; next; next").chips("Bo")).toEqual(["−1 AC"]);
  });

  test("wounds and lasting conditions outlive the fight, and timed ones do not", () => {
    const fight = archmage(`${THREE}; ada -7; ada weakened; ada dazed save; ada ongoing 5; ada temp 4; end`);
    expect(fight.of("Ada")).toMatchObject({ hp: 23, temp: 0, conditions: ["weakened"] });
  });

  test("a paper sheet's reminders clear by themselves", () => {
    const fight = atTable(
      "archmage",
      "pc Pat paper; add Orc attack=+5 damage=7; add Elk hp=9; pat init 20; orc init 15; elk init 9; start; pat dazed save; next",
    );
    expect(fight.play("orc attack pat rolled 12").due).toEqual(["Pat saves against dazed.", "Tell Pat: 17 vs AC."]);
    expect(fight.play("next; next").due).toEqual([]);
  });
});
