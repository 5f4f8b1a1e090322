import { describe, expect, test } from "vitest";
import { SPELLS } from "@/content/spellcraft/spells";
import { seededDice } from "@/lib/dice/source";
import { atTable, spellcraft } from "@/lib/rules/testing/table";

const caster = (spells, more = {}) => ({
  class: "wizard",
  hp: 9,
  armor: "none",
  abilities: { int: 16 },
  memorised: spells.map((spell) => ({ spell })),
  ...more,
});
const wizard = (spell, lines = "", more = {}) =>
  spellcraft()
    .character("Ada", caster([spell], more))
    .play(lines);
const spellRow = (table) => table.card("Ada").sections[0].rows[0].text;
const BEGIN = "ada init 6; foe init 1; start";

describe("casting", () => {
  test("11 is immediate, 9 is delayed to the next round, and 8 loses the spell for the day", () => {
    const cast = (faces) =>
      wizard("Magic Missile", `add Foe hp=20; ${BEGIN}; ada cast magic missile on foe rolled ${faces}`);
    expect(cast("4 5 4").of("Foe").hp).toBe(17);
    const delayed = cast("3 4").play("next");
    expect(delayed.of("Foe").hp).toBe(20);
    expect([delayed.play("next rolled 6 1 1").of("Foe").hp, spellRow(delayed)]).toEqual([
      19,
      expect.stringContaining("At once"),
    ]);
    const failed = cast("2 4");
    expect(spellRow(failed)).toBe("Lost for the day.");
    expect(spellRow(failed.play("end; day rest"))).toContain("At once");
  });

  test.each([
    [12, [3, 7, 26]],
    [18, [15, 11, 10]],
  ])("with Int %i, the 36 rolls are %j immediate, delayed and failed", (int, counts) => {
    const faces = [1, 2, 3, 4, 5, 6];
    const kinds = faces.flatMap((a) =>
      faces.map(
        (b) =>
          wizard("Knock", `ada cast light rolled ${a} ${b}`, { abilities: { int } }).events.find(({ kind }) =>
            kind.startsWith("spell-"),
          ).kind,
      ),
    );
    expect(
      ["spell-cast", "spell-delayed", "spell-fails"].map((kind) => kinds.filter((each) => each === kind).length),
    ).toEqual(counts);
  });

  test("a level 3 priest's 10 is immediate at the first level and delayed at the second", () => {
    const log = (spell) =>
      wizard(spell, `ada cast ${spell} rolled 4 5`, { class: "priest", level: 3, abilities: { wis: 13 } }).log;
    expect([log("Light").includes("delayed"), log("Bless").includes("delayed")]).toEqual([false, true]);
  });

  test("a spell that works is spent under that house rule, and metal armor is −4", () => {
    expect(spellRow(wizard("Light", "rule spell_on_success spent; ada cast light rolled 6 6"))).toBe(
      "Lost for the day.",
    );
    expect(wizard("Light", "ada cast light rolled 5 5", { armor: "chain" }).log).toContain("fails to cast");
  });

  test("a spell begun in surprise waits for the caster's side to act", () => {
    const fight = wizard(
      "Magic Missile",
      "add Foe hp=20; surprised foes; foe init 6; ada init 1; start; ada cast magic on foe rolled 6 5; next",
    );
    expect([fight.of("Foe").hp, fight.play("next rolled 5").of("Foe").hp]).toEqual([20, 16]);
  });

  test("a tied counterspell goes to the caster, and costs the counterer a die", () => {
    const fight = atTable("spellcraft")
      .character("Ada", caster(["Light"], { level: 6 }))
      .character("Bo", caster([], { level: 4 }));
    fight.play("ada init 6; bo init 1; bo side; start; ada cast light rolled 6 5");
    expect(fight.due).toEqual(["Bo may counter Ada's spell."]);
    expect(fight.play("bo counter ada rolled 6 6 5 5 3 4 2").log).toMatch(
      /fails to counter.*= 12.*= 12[^]*takes effect: Light/,
    );
    expect(fight.of("Bo").hp).toBe(7);
  });

  test.each([
    ["5 6", 5],
    ["6 6", 8],
  ])("spell resistance of %s against a casting roll of 11 leaves %i hp", (faces, hp) => {
    expect(wizard("Magic Missile", `add Dryad; ada cast magic on dryad rolled 4 5 ${faces} 4`).of("Dryad").hp).toBe(hp);
  });

  test.each([
    ["5 6", "takes effect"],
    ["5 5", "crumbles"],
  ])("a level 1 wizard with Int 18 reads a level 4 scroll on %s: it %s", (faces, outcome) => {
    const table = wizard("Light", `ada gain scroll +4 wall of fire; ada use scroll rolled ${faces}`, {
      abilities: { int: 18 },
    });
    expect([table.last, table.body("Ada").sheet.items]).toEqual([expect.stringContaining(outcome), []]);
  });

  test("a priest needs the check for a wizard's scroll, whatever its level", () => {
    const table = spellcraft("pc Ada class=priest level=3; add Orc hp=5; ada gain scroll magic missile");
    expect(table.play("ada use scroll on orc rolled 1 1").of("Orc").hp).toBe(5);
  });
});

describe("spells", () => {
  test("Sleep spends its hit dice from the weakest up, spares the undead, and a wound wakes", () => {
    const fight = wizard(
      "Sleep",
      "add Gnoll; add 2 Orc; add Skeleton; ada cast sleep on gnoll,orc*,skeleton rolled 6 5 1 2 2 2 6 6",
    );
    expect(fight.report.combatants.map(({ conditions }) => conditions.join())).toEqual(["", "", "asleep", "", ""]);
    expect(fight.play("o1 -1").of("Orc 1").conditions).toEqual([]);
  });

  test("Hold Person holds only people, for a round a level", () => {
    const priest = { class: "priest", level: 3, abilities: { wis: 18 } };
    expect(wizard("Hold Person", "add Orc; ada cast hold person on orc rolled 6 5 2 2", priest).chips("Orc")).toEqual([
      "Held · 3 min left",
    ]);
    expect(wizard("Hold Person", "add Worg; ada cast hold person on worg rolled 6 5", priest).chips("Worg")).toEqual(
      [],
    );
  });

  test("a ward keeps the undead from touching", () => {
    expect(
      wizard("Protection from Evil", "add Zombie; ada cast protection rolled 6 5; zombie attack ada rolled 6 5", {
        level: 3,
      }).of("Ada").hp,
    ).toBe(9);
  });

  test("Light runs out after a turn a level", () => {
    const table = wizard("Light", "ada cast light rolled 6 5; turn", { level: 2 });
    expect([
      table.log.includes("Time is up"),
      table.play("turn rolled 6").log.includes("Time is up: Ada's Light"),
    ]).toEqual([false, true]);
  });

  test.each(Object.entries(SPELLS))("%s can be cast", (name, spell) => {
    const table = spellcraft("add Foe hp=9", seededDice(name)).character(
      "Ada",
      caster([name], { level: 3, class: spell.wizard ? "wizard" : "priest" }),
    );
    expect(table.play(`ada cast "${name}" ${spell.on?.startsWith("foe") ? "on foe" : ""} pass`).log).toContain(
      `takes effect: ${name}`,
    );
  });
});

describe("priests", () => {
  test("Bane of the Dead at level 3 routs a zombie on 10, not on 11, and a wight does not roll", () => {
    const fight = spellcraft("pc Ada class=priest level=3; add 2 Zombie; add Wight; ada bane rolled 5 5 5 6 3");
    expect(["Zombie 1", "Zombie 2", "Wight"].map((name) => fight.of(name).status)).toEqual(["fled", "up", "up"]);
  });

  test("Healing Touch is three points a level, shared out over the day", () => {
    const table = spellcraft("pc Ada class=priest level=2; pc Bo hp=20; bo -10; ada touch 2 on bo; ada touch on bo");
    expect(table.of("Bo").hp).toBe(16);
    expect(() => table.play("ada touch on bo")).toThrow("no Healing Touch left");
  });
});

describe("magic items", () => {
  test("they change the sheet only while equipped", () => {
    const table = spellcraft().character("Ada", {
      hp: 9,
      armor: "leather",
      abilities: { str: 14 },
      weapons: [{ weapon: "mace" }],
    });
    table.play("ada gain ring of protection +2; ada gain elven chain; ada gain gauntlets of ogre power +4");
    expect([table.stats("Ada"), table.card("Ada").attacks[0].summary]).toMatchObject([
      { AC: "5 (−6)", Move: "60′" },
      "+4 · 1d6+3 damage",
    ]);
    expect(table.play("ada stow chain; ada stow ring").stats("Ada").AC).toBe("3");
  });

  test("a bane weapon is +3 and 2d6 more against its foe, and flames are doubled on a troll", () => {
    expect(
      spellcraft("pc Ada; add Wight; ada gain bane weapon undead; ada attack wight bane rolled 3 2 1 2 2").of("Wight")
        .hp,
    ).toBe(20 - 8);
    expect(
      spellcraft("pc Ada; add Troll; ada gain flaming weapon; ada attack troll flaming rolled 5 5 1 3").of("Troll").hp,
    ).toBe(24 - 2 - 6);
  });

  test.each([
    ["scroll 2", 200, "2 days"],
    ["potion 1", 100, "1 week"],
    ["item +1 0 10", 1150, "12 weeks"],
    ["poison 3", 300, "3 weeks"],
  ])("making %s costs %i gp and takes %s", (what, cost, time) => {
    expect(spellcraft(`making ${what}`).last).toContain(`costs ${cost} gp, and takes ${time}`);
  });
});
