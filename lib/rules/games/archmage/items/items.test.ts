import { describe, expect, test } from "vitest";
import { seededDice } from "@/lib/dice/source";
import { archmage, atTable } from "@/lib/rules/testing/table";
import { promptViews } from "@/lib/rules/views/prompts";
import { gearOf, ITEMS, itemsCalled, tiersOf } from "./names";

const OGRE = "add Ogre hp=200 ac=15 pd=15 md=15 attack=+30 damage=18; ada init 20; ogre init 1";
/** A level 2 fighter with +4 to Strength: +6 to attack, 2d8+4 damage, AC 17 and 32 hit points. */
const fighter = (lines = "") => archmage(`pc Ada class=fighter level=2 str=18; ${lines}`);
const lost = (table, name = "Ogre") => table.of(name).maxHp - table.of(name).hp;
const gear = (table) => table.body("Ada").sheet.gear;
const takeAll = (table) =>
  table.table.parties[0].stash.items.reduce((now, { id }) => now.play(`ada take @${id}`), table);

describe("default bonuses", () => {
  test("go by tier, and only the best counts", () => {
    const table = fighter(
      `ada gain "Magic Armor" champion; ada gain "Magic Cloak"; ada gain "Magic Helmet" epic; ada gain "Magic Belt"; ada gain "Magic Shield" champion`,
    );
    expect(table.stats("Ada")).toMatchObject({ AC: "19", PD: "13", MD: "15", Recoveries: "10" });
    expect(table.of("Ada").maxHp).toBe(32 + 10);
    expect(table.play(`ada gain "Armor of Stone Flesh"`).stats("Ada")).toMatchObject({ AC: "18", PD: "13" });
    expect(table.log).toContain("puts away Magic Armor");
  });

  test("a wand helps arcane spells, a symbol divine ones, and a staff both", () => {
    const bonus = (calling, spell, item) =>
      archmage(`pc Ada class=${calling} level=5 int=18 wis=18; ada learn "${spell}"; ada gain "${item}"`)
        .card("Ada")
        .attacks.find(({ name }) => name === spell)
        .summary.split(" ")[0];
    const all = (calling, spell) =>
      ["Magic Wand", "Magic Symbol", "Magic Staff"].map((item) => bonus(calling, spell, item));
    expect([all("wizard", "Ray of Frost"), all("cleric", "Javelin of Faith")]).toEqual([
      ["+10", "+9", "+11"],
      ["+9", "+10", "+11"],
    ]);
  });

  test("a typed sheet gets its items' powers, and no class features", () => {
    const table = archmage("")
      .character("Ada", { class: "paladin", level: 2, abilities: { str: 18 } })
      .play(`ada gain "Weapon of Abandon"; ${OGRE}; start`);
    expect(lost(table.play("ada attack ogre rolled 8 1 1 6 6"))).toBe(2 + 4 + 1 + 12);
    expect(lost(table.play("ada attack ogre rolled 8 1 1"))).toBe(19 + 7);
    expect(JSON.stringify(table.card("Ada"))).not.toContain("Smite");
  });
});

test("capacity is the level, and an item of a higher tier counts for more", () => {
  const table = fighter(
    `ada gain "Ring of Glory"; ada gain "Ring of Defense"; ada gain "Magic Oil"; ada gain "Keen Arrow"`,
  );
  expect(table.chips("Ada")).toEqual([]);
  expect(table.play(`ada unequip glory; ada gain "Magic Cloak" champion`).chips("Ada")).toEqual(["Quirks in charge"]);
  expect(table.last).toContain("count for 3, and the most is 2");
});

test("a third ring puts away the first", () => {
  const table = fighter(`ada gain "Ring of Glory"; ada gain "Ring of Defense"; ada gain "Ring of Defense"`);
  expect(gear(table).map(({ name, equipped }) => [name, equipped])).toEqual([
    ["Ring of Glory", false],
    ["Ring of Defense", true],
    ["Ring of Defense 2", true],
  ]);
});

test("an item that fails its recharge waits for a full heal-up", () => {
  const table = fighter(`ada gain "Ring of Defense"; ${OGRE}; start; ogre attack ada with "Ring of Defense" rolled 10`);
  expect(lost(table, "Ada")).toBe(8);
  expect(table.play("end; rest quick rolled 5").log).toContain("does not regain Ring of Defense");
  expect(table.play("rest quick").log.match(/regains? Ring/g)).toHaveLength(1);
  expect(JSON.stringify(table.card("Ada"))).toContain("spent for the day");
  expect(JSON.stringify(table.play("rest full").card("Ada"))).toContain("recharge 6+ ●");
});

test("an oil lasts a battle, does not add to the weapon's own bonus, and is then gone", () => {
  const table = fighter(
    `ada gain "Magic Weapon"; ada gain "Magic Oil" champion; ada gain "Magic Oil" champion; ${OGRE}; start; ada use "Magic Oil (champion)"`,
  );
  expect([table.attackBonus("Ada"), lost(table.play("ada attack ogre rolled 7 1 1"))]).toEqual([8, 2 + 4 + 2]);
  expect([table.play("end").attackBonus("Ada"), gear(table)[1].magic.count]).toEqual([7, 1]);
  expect(gear(table.play(`ada use "Magic Oil (champion), on armor"; rest quick`))).toHaveLength(1);
});

test("a rune adds what its d100 says", () => {
  const table = fighter(`ada gain Rune; ${OGRE}; start; ada use "Rune, on armor" rolled 41`);
  expect(table.stats("Ada")).toMatchObject({ AC: "18", PD: "13", MD: "13" });
});

test("ammunition crits on 19, and each is used once", () => {
  const table = fighter(
    `ada gain "Arrow of Lethal Strike"; ${OGRE}; start; ada attack ogre ranged with "Lethal Strike" rolled 19 1 1 10`,
  );
  expect(lost(table)).toBe(24);
  expect(table.play(`ada attack ogre ranged with "Lethal Strike" rolled 19 1 1`).last).toContain("no use left");
  expect(gear(table.play("end"))).toEqual([]);
});

describe("names", () => {
  test("every item is found by its own name, in each tier and with each option", () => {
    for (const entry of ITEMS)
      for (const tier of tiersOf(entry))
        for (const option of [undefined, ...Object.keys(entry.options ?? {})]) {
          const item = gearOf(entry, tier, option);
          expect.soft(itemsCalled(item.name), item.name).toEqual([item]);
        }
  });

  test.each([
    ["+2 longsword", "Magic Weapon (champion)"],
    ["Longsword of Vengeance", "Weapon of Vengeance"],
    ["bloodthirsty longbow +1", "Bloodthirsty Weapon (ranged)"],
    ["Chainmail of stone flesh (epic)", "Armor of Stone Flesh (epic)"],
    ["Dodging Doom, Symbol of", "Symbol of Dodging Doom"],
    ["potion of cold resistance", "Potion of Resistance (cold)"],
    ["+1 oil", "Magic Oil"],
    ["longsword", undefined],
    ["silver ring", undefined],
    ["oil", undefined],
    ["+1 sword of dancing", undefined],
  ])("%s is %s", (typed, name) => {
    expect(itemsCalled(typed).map((item) => item.name)).toEqual(name ? [name] : []);
  });
});

test("an item from the stash works at once, under the name that it was given", () => {
  const table = takeAll(fighter(`stash add "+1 shield"; stash add "silver ring"`));
  expect([table.of("Ada").maxHp, gear(table).map(({ name, magic }) => [name, magic?.id])]).toEqual([
    36,
    [
      ["+1 shield", "item/magic-shield"],
      ["silver ring", undefined],
    ],
  ]);
});

test("the referee's copy has its own name, recharge and bonus, and comes whole from the stash", () => {
  const table = takeAll(
    fighter(
      `newitem "Ring of Defense" name="Aunt’s Thimble" recharge=11 quirk="You darn." stat=md bonus=1; stash add "aunt's thimble"`,
    ),
  );
  expect(table.stats("Ada").MD).toBe("13");
  expect(JSON.stringify(table.card("Ada"))).toMatch(/recharge 11\+.*Quirk: You darn/);
  expect(lost(table.play(`${OGRE}; start; ogre attack ada with Thimble rolled 10`), "Ada")).toBe(8);
  expect(() => table.play("ada stow thimble")).toThrow("is spent");
});

test("an altered item comes back from the stash as it was, under its owner's name", () => {
  const table = fighter(`ada gain "Cruel Weapon" champion; ada equip cruel option=ranged`);
  const [before] = gear(table);
  expect(gear(table.play("ada stow cruel"))).toEqual([]);
  expect(gear(takeAll(table))).toEqual([{ ...before, name: `Ada's ${before.name}` }]);
});

describe("rolled loot", () => {
  const rolled = (party, line) => {
    const table = atTable("archmage", "", seededDice("loot")).play(party);
    for (let roll = 0; roll < 30; roll++) table.play(line);
    const { items, hoards } = table.table.parties[0].stash;
    return [...items, ...hoards.flatMap(({ magic }) => magic)].map(({ name }) => itemsCalled(name)[0]?.magic);
  };
  const chakraOf = ({ id }) => ITEMS.find((item) => item.id === id).chakra;

  test("suits the party's tier and its ways of fighting, and never repeats", () => {
    const found = rolled("pc Ada class=wizard level=5 pregen", "loot item");
    expect(new Set(found.map(({ id }) => id)).size).toBe(30);
    expect(new Set(found.map(({ tier }) => tier))).toEqual(new Set(["champion"]));
    expect(found.map(chakraOf).filter((chakra) => /weapon|shield|symbol/.test(chakra))).toEqual([]);
  });

  test("a hoard's magic is all real items", () => {
    const found = rolled("pc Ada class=fighter level=1 pregen", "treasure 9");
    expect(found.length).toBeGreaterThan(10);
    expect(found).not.toContain(undefined);
  });

  test("a high roll lets its player swap potions for oils and runes", () => {
    const table = atTable("archmage", "pc Ada class=fighter");
    table.run("loot rolled 12");
    table.run(promptViews(table.scene, null)[0].choices[1].line);
    expect([table.body("Ada").sheet.potions.adventurer, gear(table)[0].name]).toEqual([1, "Rune"]);
    expect(promptViews(table.scene, null)[0].title).toBe("Ada can swap 1 new potion.");
  });
});

test("an oil and a rune on one weapon give +1 in all, on the card as in the roll", () => {
  const table = fighter(`ada gain "Magic Oil"; ada gain Rune; ${OGRE}; start; ada use "Magic Oil, on a melee weapon"`);
  expect(table.card("Ada").attacks[0].summary).toBe("+7 vs AC · 2d8+5 damage");
  table.play(`ada use "Rune, on a melee weapon" rolled 1`);
  expect(lost(table.play("ada attack ogre rolled 8 1 1"))).toBe(2 + 4 + 1);
});

test("an item of one's own cannot take a name from the catalogue", () => {
  expect(() => fighter(`newitem "Magic Cloak" name="Magic Armor"`)).toThrow("The catalogue has a Magic Armor already");
});
