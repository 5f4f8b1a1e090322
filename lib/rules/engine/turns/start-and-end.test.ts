import { describe, expect, test } from "vitest";
import { archmage, atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";

const GASPING = "pc Ada hp=30; add Orc hp=9; ada init 20; orc init 5; start; ada lastgasp turned to stone";

describe("a last gasp is played out when the fight ends", () => {
  test("with nobody to ask, until a save of 16 or the fourth failure", () => {
    expect(archmage(`${GASPING}; end rolled 15 16`).of("Ada")).toMatchObject({ status: "up", lastGasp: null });
    expect(archmage(`${GASPING}; end rolled 15 3 11 15`).chips("Ada")).toEqual(["turned to stone"]);
  });

  test("at the table, each failure asks for the next save", () => {
    const table = atTable("archmage", `${GASPING}; end; answer fail; answer fail`);
    expect([table.due, table.of("Ada").lastGasp]).toEqual([["Ada's last gasp: turned to stone"], 2]);
    expect([table.play("answer pass").due, table.of("Ada").lastGasp]).toEqual([[], null]);
  });

  test("a rest rolls the saves that are still waiting", () => {
    const table = atTable("archmage", `${GASPING}; end; rest full rolled 2 19`);
    expect([table.due, table.of("Ada").lastGasp]).toEqual([[], null]);
  });
});

describe("a paper sheet", () => {
  const PAPER = "pc Pat paper; add Orc attack=+5 damage=7; pat init 20; orc init 15; start";

  test("keeps its last-gasp saves until they are answered, and they count", () => {
    const fight = atTable("archmage", `${PAPER}; pat lastgasp; next; next; next; next; next`);
    expect(fight.due).toHaveLength(2);
    expect(fight.play("answer fail; answer fail").of("Pat").lastGasp).toBe(2);
  });

  test("is told of a critical hit, and of the lines that the die sets off", () => {
    const lines = [
      { faces: "even", outcome: "hit", text: "The target is soaked." },
      { faces: "odd", outcome: "hit", text: "The target is singed." },
    ];
    const orc = {
      name: "Hag",
      level: 1,
      hp: 20,
      ac: 15,
      pd: 15,
      md: 15,
      initiative: 0,
      attacks: [{ name: "Claw", bonus: 5, damage: "7", lines }],
    };
    const fight = atTable("archmage", "pc Pat paper").creature(orc).play("hag attack pat rolled 20");
    const [{ detail }] = promptViews(fight.scene, null);
    expect(detail).toMatch(
      /^Natural 20: a critical hit whatever the defence, for double damage.*The die shows 20.*soaked/,
    );
    expect(detail).not.toContain("singed");
  });

  test("gets up at a quick rest with no recovery rolled or counted", () => {
    const table = archmage("pc Pat paper; pat down; rest quick");
    expect([table.of("Pat").status, table.body("Pat").state]).toEqual(["up", {}]);
  });
});

describe("a death burst that is waiting when the fight ends", () => {
  const table = () =>
    atTable("archmage", "pc Ada hp=30", () => 1).creature({
      ...{ name: "Imp", level: 1, hp: 5, ac: 15, pd: 15, md: 15, initiative: 0 },
      powers: [{ kind: "burst", damage: "6", type: "fire" }],
    });

  test("catches those who were engaged with it", () => {
    expect(table().play("ada init 9; start; ada engage imp; imp -5; end").of("Ada").hp).toBe(24);
  });

  test("stays under Due now if nobody was", () => {
    expect(table().play("ada init 9; start; imp -5; end").due).toEqual(["Imp burst as it died."]);
  });
});

test("an End or a Pause that names an earlier fight does nothing", () => {
  const table = archmage("add Orc hp=9");
  const { id } = table.table.fight;
  table.play(`end @${id}; add Elk hp=9`);
  for (const verb of ["end", "pause"]) expect(() => table.play(`${verb} @${id}`)).toThrow("no longer on the table");
});
