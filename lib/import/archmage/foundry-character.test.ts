import { describe, expect, test } from "vitest";
import { archmage } from "@/lib/rules/testing/table";
import { reportAlone } from "../report";
import { foundryCharacter, foundryItem, foundryPower as power } from "../testing/foundry";
import { read } from "../testing/reading";
import { readAmount, readAttackRoll } from "./foundry-formula";

const swing = (name, roll, more = {}) =>
  power(name, { attack: `[[${roll}]] vs. AC`, hit: "[[@wpn.m.dice + @str.dmg]] damage", ...more });
const ranger = (items, more) => foundryCharacter("ranger", 2, [18, 12, 14, 10, 10, 10], [7, 14, 11, 10], items, more);

async function imported(file) {
  const reading = await read(typeof file === "string" ? file : JSON.stringify(file));
  expect(reading.problems).toEqual([]);
  const [found] = reading.finds;
  return {
    ...found,
    listed: reportAlone(reading).imported[0],
    table: found.details && archmage("add Ogre hp=200 ac=15 pd=15 md=15").character("Hesk", found.details.sheet),
  };
}
const summary = (table, name) => table.card("Hesk").attacks.find((attack) => attack.name === name).summary;
const lost = (table) => 200 - table.of("Ogre").hp;

describe("formulas", () => {
  test.each([
    ["d20 + @dex.mod + @std + @atk.r.bonus", { d20s: 1, bonus: "dex+level+rangedItem" }],
    ["2d20kh+@str.mod+@std", { d20s: 2, bonus: "str+level" }],
    ["@std + 1d20 - 2", { d20s: 1, bonus: "level-2" }],
    ["2d20 + @std", null],
    ["2d20kl + @std", null],
    ["d20 + 1d4", null],
    ["d20 + @rsc.luck", null],
    ["d20 + @constructor", null],
    ["d20 + @std +", null],
  ])("the attack roll %s", (formula, roll) => expect(readAttackRoll(formula)).toEqual(roll));

  test.each([
    "3d6r1",
    "4d6kh3",
    "1.5 * @lvl",
    "@lvl / 2",
    "@ed * 2",
    "2d6 - 1d4",
    "1d6 * 1d6",
    "@std",
    "(".repeat(5000),
  ])("%.20s is not wholly understood as an amount", (formula) => expect(readAmount(formula)).toBeNull());
});

describe("a power that the catalogue lacks", () => {
  const items = [
    swing("Wild Swing", "2d20kh + @str.mod + @std"),
    swing("Twin Cut", "d20 + max(@str.mod,@dex.mod) + @std + 1", { miss: "[[ceil(@lvl / 2)]] damage" }),
    swing("Light Shot", "d20 + @dex.mod + @std", { hit: "[[(@lvl)d(@wpn.r.dieNum - 2) + @dex.dmg]] damage" }),
  ];

  test("rolls as Foundry would, before and after a level", async () => {
    const { table } = await imported(ranger(items));
    const all = () =>
      items.map(({ name }) => /^(\S+) vs AC.*?(\dd[\d+]+) damage/.exec(summary(table, name)).slice(1).join(" "));
    expect(all()).toEqual(["+6 2d8+4", "+7 2d8+4", "+4 2d6+2"]);
    expect(lost(table.play(`hesk attack ogre "Wild Swing" rolled 2 9 3 3`))).toBe(10);
    table.play("hesk levelup");
    expect(all()).toEqual(["+7 3d8+4", "+8 3d8+4", "+5 3d6+2"]);
    expect(lost(table.play(`hesk attack ogre "Twin Cut" rolled 2`))).toBe(10 + 2);
  });

  test("stays text, with a remark, when its roll is not wholly understood", async () => {
    const { details, remarks } = await imported(ranger([swing("Lucky Jab", "d20 + @std + @rsc.luck")]));
    expect([details.sheet.powers, details.sheet.talents[0].text]).toEqual([[], expect.stringContaining("@rsc.luck")]);
    expect(remarks).toContain("Lucky Jab: its attack roll is not wholly understood, and stays text.");
  });

  test("deals no damage by a formula that is not understood", async () => {
    const { table, remarks, listed } = await imported(
      ranger([swing("Surge", "d20 + 9", { hit: "[[5 + @rsc.luck]] damage" })]),
    );
    expect(lost(table.play("hesk attack ogre Surge rolled 15"))).toBe(0);
    expect([remarks.join(), listed.attacks.at(-1).automated]).toEqual([expect.stringContaining("stays text"), false]);
  });

  test.each([
    ["cyclic", "battle"],
    ["daily-desperate", "daily"],
    ["recharge-desperate", "recharge"],
  ])("is limited when it is %s", async (powerUsage, usage) => {
    const { details } = await imported(
      ranger([swing("Gust Cut", "d20", { powerUsage }), power("Lull", { powerUsage, effect: "Rest." })]),
    );
    expect([details.sheet.powers[0].usage, details.sheet.talents[0].usage]).toEqual([usage, usage]);
  });

  test.each([
    "always",
    "missEven",
    "missOdd",
    "sustainedEffect",
    "finalVerse",
    "castBroadEffect",
    "castPower",
    "spellChain",
    "breathWeapon",
  ])("keeps its %s", async (field) => {
    const words = { [field]: "The bells ring." };
    const { details } = await imported(ranger([swing("Peal", "d20", words), power("Toll", words)]));
    expect(details.sheet.powers[0].printed).toContain("The bells ring.");
    expect(details.sheet.talents[0].text).toContain("The bells ring.");
  });
});

describe("a whole character", () => {
  const basic = (calling, ability) =>
    swing(`Melee attack (${calling})`, `d20 + @${ability}.mod + @std + @atk.m.bonus`, {
      hit: `[[@wpn.m.dice + @${ability}.dmg + @atk.m.bonus]] damage`,
      miss: "[[@lvl]] damage",
    });
  const toughness = { flags: { toughness: true } };

  // Hit points are (base + Con) × 3, 4, 5, 6, 8 and 10 at levels 1 to 6. A defence is base + middle modifier + level.
  test.each([
    [
      "rogue",
      1,
      [14, 12, 18, 8, 10, 16],
      [6, 12, 12, 10],
      [basic("Rogue", "dex"), power("Deadly Thrust"), power("Shadow Walk")],
      {},
      [21, 14, 15, 11, { "Melee attack": 5, "Deadly Thrust": 7, "Shadow Walk": 4 }],
      28,
    ],
    [
      "paladin",
      2,
      [16, 14, 14, 10, 10, 16],
      [8, 17, 10, 12],
      [basic("Paladin", "str"), power("Toughness")],
      { ...toughness, melee: { shield: true } },
      [44, 21, 14, 14, { "Melee attack": 5, "Ranged attack": 4 }],
      54,
    ],
    [
      "wizard",
      5,
      [8, 15, 15, 19, 12, 12],
      [6, 10, 10, 12],
      [basic("Wizard", "str"), power("Acid Arrow", { powerLevel: 5 })],
      { melee: { dice: "d6" } },
      [64, 17, 17, 18, { "Melee attack": 4, "Acid Arrow": 9 }],
      80,
    ],
    [
      "fighter",
      5,
      [18, 18, 16, 10, 8, 8],
      [8, 15, 10, 10],
      [basic("Fighter", "str")],
      toughness,
      [104, 23, 19, 14, { "Melee attack": 9, "Ranged attack": 8 }],
      128,
    ],
    // Its bases are not its class's.
    ["bard", 3, [14, 10, 10, 10, 10, 16], [9, 13, 12, 11], [], {}, [45, 16, 15, 14, { "Melee attack": 5 }], 54],
  ])(
    "a %s of level %i has the numbers of its file, before and after a level",
    async (calling, level, scores, bases, items, more, expected, nextHp) => {
      const { table } = await imported(foundryCharacter(calling, level, scores, bases, items, more));
      const [hp, ac, pd, md, attacks] = expected;
      const numbers = () => [
        table.of("Hesk").maxHp,
        ...["AC", "PD", "MD"].map((defence) => Number(table.stats("Hesk")[defence])),
        ...Object.keys(attacks).map((name) => parseInt(summary(table, name))),
      ];
      const rising = [ac, pd, md, ...Object.values(attacks)];
      expect(numbers()).toEqual([hp, ...rising]);
      table.play("hesk levelup");
      expect(numbers()).toEqual([nextHp, ...rising.map((number) => number + 1)]);
    },
  );

  test("powers, feats and items are linked to the catalogue", async () => {
    const { details, powers, table } = await imported(
      foundryCharacter(
        "barbarian",
        5,
        [18, 14, 14, 10, 10, 10],
        [7, 12, 11, 10],
        [
          swing("(Rage) Melee attack", "2d20kh+@str.mod+@std+@atk.m.bonus"),
          power("Slayer", { feats: ["adventurer"] }),
          swing("Home Brew", "d20+@atk.m.bonus"),
          foundryItem("Vengeance (Melee weapon)", {
            chackra: "melee",
            tier: "champion",
            attributes: { attack: { melee: { bonus: 2 } } },
          }),
          { name: "Healing Potion (Champion)", type: "loot", system: { quantity: { value: 2 } } },
        ],
      ),
    );
    expect(powers.map(({ linked }) => linked)).toEqual([true, true, false]);
    expect(details.sheet).toMatchObject({
      build: { feats: ["barbarian/slayer/adventurer"] },
      gear: [{ magic: { id: "item/weapon-of-vengeance", tier: "champion" } }],
      potions: { champion: 2 },
    });
    expect(["Melee attack", "Home Brew"].map((name) => parseInt(summary(table, name)))).toEqual([4 + 5 + 2, 2]);
  });

  test("one of the second edition is remarked on", async () => {
    const item = { ...power("Cleave"), _stats: { compendiumSource: "Compendium.13th-age-core-2e.fighter-2e.Item.a" } };
    const { remarks, powers } = await imported(ranger([item]));
    expect([remarks.join(), powers[0].linked]).toEqual([expect.stringContaining("edition is not supported"), false]);
  });
});

describe("on its own", () => {
  test("a power or an item of the SRD is the catalogue's", async () => {
    expect((await imported(power("Acid Arrow", { powerSourceName: "Wizard" }))).homebrew.entry).toBe(
      "wizard/acid-arrow",
    );
    expect((await imported(foundryItem("Stone Flesh", { chackra: "armor" }))).homebrew.gear.magic.id).toBe(
      "item/armor-of-stone-flesh",
    );
  });

  test("a pasted power follows the sheet of whoever takes it", async () => {
    const { homebrew } = await imported(
      "Reed Lash\r\nRanged spell\r\nRecharge 11+ after battle\r\nTarget: One nearby enemy\r\nAttack: Wisdom + Level vs. PD\r\nHit: 3d6 + Wisdom poison damage, and the target is stuck (save ends).\r\nMiss: Damage equal to your level.",
    );
    const sheet = { class: "cleric", level: 5, abilities: { wis: 18 }, powers: [homebrew.power] };
    const table = archmage("add Ogre hp=200 pd=15").character("Hesk", sheet);
    expect(homebrew.power).toMatchObject({ usage: "recharge", recharge: 11, range: "ranged", type: "poison" });
    expect(lost(table.play(`hesk attack ogre "Reed Lash" rolled 6 1 2 3`))).toBe(6 + 8);
    expect(table.chips("Ogre").join()).toMatch(/stuck/i);
  });
});
