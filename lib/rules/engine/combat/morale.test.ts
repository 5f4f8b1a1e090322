import { expect, test } from "vitest";
import { promptViews } from "@/lib/rules/views/prompts";
import { archmage, atTable, spellcraft } from "@/lib/rules/testing/table";

test.each([
  ["1", "4 5", "up"],
  ["4+5", "3 3", "fled"],
  ["7", "2 3", "up"],
])("a monster of %s hit dice that rolls %s is %s", (hd, faces, status) => {
  expect(spellcraft(`add Beast hd=${hd}; beast morale rolled ${faces}`).of("Beast").status).toBe(status);
});

test("a natural 2 fails at +9, and a natural 12 holds at −6", () => {
  expect(spellcraft("add Orc hd=1; orc morale +7 rolled 1 1").of("Orc").status).toBe("fled");
  expect(spellcraft("add Orc hd=1; orc morale -8 rolled 6 6").of("Orc").status).toBe("up");
});

test("a character adds Wisdom, level and race", () => {
  const dwarf = "pc Dor race=dwarf wis=13 level=3; add Orc hp=5";
  expect(spellcraft(`${dwarf}; dor morale rolled 1 2`).of("Dor").status).toBe("up");
  expect(spellcraft(`${dwarf}; dor morale -1 rolled 1 2`).of("Dor").status).toBe("fled");
});

test("a hireling adds the employer's Charisma in place of its own Wisdom", () => {
  const hired = "pc Ada cha=16; pc Wick wis=3 employer=ada; add Orc hp=5";
  expect(spellcraft(`${hired}; wick morale rolled 3 3`).of("Wick").status).toBe("up");
  expect(spellcraft(`${hired}; wick morale rolled 2 3`).of("Wick").status).toBe("fled");
});

test("outside Spellcraft, level stands for hit dice", () => {
  expect(archmage("add Ogre level=4; ogre morale rolled 3 4").of("Ogre").status).toBe("up");
  expect(archmage("add Ogre level=3; ogre morale rolled 4 4").of("Ogre").status).toBe("fled");
});

test("a group is prompted at its first death and at half strength, with the odds, and rolls once", () => {
  const fight = atTable("spellcraft", "add 6 Orc hp=5; o1 -4");
  expect(fight.due).toEqual([]);
  expect(promptViews(fight.play("o1 -1").scene, null)).toMatchObject([
    { title: "Orc ×5: the first death.", detail: "Morale: 2d6 +2, needs 11+ (28%)" },
  ]);
  expect(fight.play("answer rolled 6 3; o2 -5").due).toEqual([]);
  expect(fight.play("o3 -5").due).toEqual(["Orc ×3: down to half."]);
  expect(fight.play("answer rolled 4 4").report.combatants.map(({ status }) => status)).toEqual([
    "dead",
    "dead",
    "dead",
    "fled",
    "fled",
    "fled",
  ]);
});

test("the broken can surrender or refuse instead, and anyone can change sides", () => {
  const fight = atTable("spellcraft", "add Orc hp=5; orc morale fail");
  expect(fight.due).toEqual(["Orc broke and fled."]);
  expect([fight.play("orc surrender").chips("Orc"), fight.due]).toEqual([["Surrendered"], []]);
  expect(fight.play("orc refuse").chips("Orc")).toEqual(["Refuses to fight"]);
  expect(fight.play("orc side").chips("Orc")).toEqual(["Ally"]);
});

test("hirelings are prompted when the party is halved, and characters are not", () => {
  expect(
    atTable("spellcraft", "pc Ada hp=5; pc Bo hp=5; pc Cy; pc Wick employer=cy; add Orc hp=5; ada,bo -5").due,
  ).toEqual(["Wick: down to half."]);
});

test("the mindless never check", () => {
  const fight = atTable("spellcraft", "add 2 Bones mindless; b1 -9; b2 morale");
  expect([fight.due, fight.of("Bones 2").status]).toEqual([[], "up"]);
});

test("under Archmage the prompts are a house rule that starts off", () => {
  expect(atTable("archmage", "add 4 Rat mook hp=5; rat -10").due).toEqual([]);
  expect(atTable("archmage", "rule morale_prompts on; add 4 Rat mook hp=5; rat -10").due).toEqual([
    "Rat: down to half.",
  ]);
});
