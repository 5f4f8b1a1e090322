import { expect, test } from "vitest";
import { UNCANNY_CREATURES } from "@/content/spellcraft/uncanny";
import { shippedCreatures } from "@/lib/rules/prep/bestiary";
import { spellcraft } from "@/lib/rules/testing/table";
import { experienceFor } from "../characters/experience";
import { withHitDice } from "./improvise";
import { spellcraft as rules } from "../index";
import { monsterSchema } from "../schemas";

const shipped = (id) => shippedCreatures(rules).find((entry) => entry.id === id).block;
const VICTIM = "pc Ada hp=30 ac=1 level=2 class=priest";

test("the book's 37 single entries ship, with the queen ant, 10 dragons, 8 elementals and 5 hydras", () => {
  expect(shippedCreatures(rules).filter(({ id }) => !(id in UNCANNY_CREATURES))).toHaveLength(37 + 1 + 10 + 8 + 5);
  expect(withHitDice(shipped("lesser-fire-elemental"), { hd: 6 })).toMatchObject({
    name: "Greater Fire Elemental",
    ac: 6,
    treasureType: 7,
  });
});

test("experience comes from the table, or from the printed base and rate", () => {
  const custom = (hd, xp) => monsterSchema.parse({ name: "X", hd, hp: 1, ac: 1, xp });
  expect([experienceFor(custom(5, {}), 18), experienceFor(custom(4, { first: 1 }), 16)]).toEqual([170, 124]);
  expect(
    ["hobgoblin", "werewolf", "ogre", "wyvern"].map(shipped).map((block) => experienceFor(block, block.hp)),
  ).toEqual([16, 192, 132, 715]);
});

test("number appearing is rolled over its range, and hit points under the house rule", () => {
  expect(spellcraft("add some Worg rolled 2").order).toHaveLength(3);
  expect(spellcraft("rule monster_hp rolled; add Ogre rolled 1 2 3 4").of("Ogre").hp).toBe(15);
});

test("a ghoul paralyses for 1d6 turns, but never an elf", () => {
  expect(spellcraft(`${VICTIM}; add Ghoul; ghoul attack ada:1 rolled 5 5 1 2 2 3`).chips("Ada")).toContain(
    "Paralysed · 30 min left",
  );
  expect(spellcraft(`${VICTIM} race=elf; add Ghoul; ghoul attack ada:1 rolled 5 5 1`).of("Ada").conditions).toEqual([]);
});

test("a cockatrice turns to stone", () => {
  expect(spellcraft(`${VICTIM}; add Cockatrice; cockatrice attack ada rolled 5 5 1 2 2`).of("Ada").status).toBe("dead");
});

test("a wight drains a level and four hit points, and the second drain makes a spawn", () => {
  const fight = spellcraft(`${VICTIM}; add Wight; wight attack ada:1 rolled 5 5 1 2 2`);
  expect([fight.of("Ada"), fight.body("Ada").sheet]).toMatchObject([
    { hp: 25, maxHp: 26 },
    { level: 1, xp: 1000 },
  ]);
  expect(fight.play("wight attack ada:1 rolled 5 5 1 2 2 3 4").last).toContain("Ada rises as a wight: 7 h");
});

test("a troll rends with both claws, regenerates, and burns double", () => {
  const fight = spellcraft(
    `${VICTIM}; add Troll; troll init 6; ada init 1; start; troll attack ada:2 rolled 5 5 1 5 5 1 5 5 1 1 3 4; troll -5 fire`,
  );
  expect([fight.of("Ada").hp, fight.of("Troll").hp, fight.play("next; next rolled 1 2 1 1").of("Troll").hp]).toEqual([
    21, 14, 17,
  ]);
});

test("a skeleton halves edged weapons, a slime ignores plain ones, and an elemental needs magic", () => {
  const hpAfter = (name) =>
    spellcraft(
      `pc Ada class=thief; add ${name}; ada attack "${name}" +5 rolled 5 5 ${name.includes("Elemental") ? "" : 4}`,
    ).of(name).hp;
  expect(["Skeleton", "Green Slime", "Lesser Air Elemental"].map(hpAfter)).toEqual([4, 16, 16]);
});

test("a breath is one roll, halved by a save, and its own kind is immune", () => {
  const fight = spellcraft(
    `${VICTIM}; pc Bo hp=30; add 2 Young Fire Dragon; young1 use breath on ada,bo,young2 rolled 4 5 6 6 1 2 1 2`,
  );
  expect(fight.report.combatants.map(({ hp }) => hp)).toEqual([26, 21, 28, 28]);
});

test("a snake's coils deal a die a round until a Strength contest is won", () => {
  const fight = spellcraft(
    `${VICTIM}; add Giant Snake; snake init 6; ada init 1; start; snake attack ada rolled 5 5 1; next; next rolled 4 1 6`,
  );
  expect([fight.of("Ada").hp, fight.play("ada struggle rolled 6 5 1 1").of("Ada").conditions]).toEqual([25, []]);
});

test("a wraith's fear is faced once, and half of all hits pass through it", () => {
  const fight = spellcraft(
    `${VICTIM}; add Wraith; wraith init 6; ada init 1; start rolled 6 6; next; wraith hit 12 5 with=mace rolled 3; wraith hit 12 5 with=mace rolled 4`,
  );
  expect(fight.play("next rolled 1 6").of("Wraith").hp).toBe(15);
});

test("one hydra in 36 breathes", () => {
  const rows = (faces) =>
    spellcraft(`add Five-Headed Hydra rolled ${faces}`)
      .card("Five-Headed Hydra")
      .sections[0].rows.map(({ label }) => label);
  expect([rows("1 1 1").includes("Breath"), rows("1 2").includes("Breath")]).toEqual([true, false]);
});
