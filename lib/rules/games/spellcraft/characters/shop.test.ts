import fc from "fast-check";
import { expect, test } from "vitest";
import { EQUIPMENT } from "@/content/spellcraft/equipment";
import { isRefusal } from "@/lib/refusal";
import { spellcraft } from "@/lib/rules/testing/table";
import { seedOr } from "@/lib/testing/seed";
import { creation } from "./creation";

const shoppers = () =>
  spellcraft().character("Ada", { coins: 300, armor: "none" }).character("Bo", { coins: 40, armor: "none" });
const sheet = (table, name = "Ada") => table.body(name).sheet;

/** Counted from the sheets and the stash as they are stored. */
function holdings(table) {
  const { stash } = table.table.parties[0];
  const goods = {};
  const add = (name, count) => count > 0 && name !== "none" && (goods[name] = (goods[name] ?? 0) + count);
  for (const { sheet } of table.table.characters) {
    for (const { weapon } of sheet.weapons) add(weapon, 1);
    for (const { name, count } of sheet.pack) add(name, count);
    add(sheet.armor, 1);
    add("shield", Number(sheet.shield));
  }
  for (const { name } of stash.items) add(name, 1);
  return { coins: table.table.characters.reduce((sum, who) => sum + who.sheet.coins, stash.coins), goods };
}

test("three hand axes and two shields are all delivered", () => {
  const { sheet } = creation.guide({ name: "Ada", cart: { "hand axe": 3, shield: 2 } }, () => 3);
  expect(sheet).toMatchObject({
    coins: 49,
    shield: true,
    weapons: [{ weapon: "hand axe" }],
    pack: [
      { name: "hand axe", count: 2 },
      { name: "shield", count: 1 },
    ],
  });
  expect(holdings(shoppers().play("ada buy 2 dagger")).goods).toEqual({ dagger: 2 });
});

test("a new suit of armor packs the old one, which can be put on again", () => {
  const table = shoppers().play("ada buy leather; ada buy 2 chain");
  expect(sheet(table)).toMatchObject({
    armor: "chain",
    pack: [
      { name: "chain", count: 1 },
      { name: "leather", count: 1 },
    ],
  });
  expect(sheet(table.play("ada equip leather"))).toMatchObject({
    armor: "leather",
    pack: [{ name: "chain", count: 2 }],
  });
});

test("magic armor is neither replaced by a purchase nor sold as plain", () => {
  const table = spellcraft().character("Ada", { coins: 99, armor: "chain", magicArmor: 1 }).play("ada buy plate");
  expect(sheet(table)).toMatchObject({ armor: "chain", pack: [{ name: "plate", count: 1 }] });
  expect(() => table.play("ada sell chain")).toThrow('has no "chain"');
});

test("gems are sold for their value, from the stash or from a pack", () => {
  const table = shoppers();
  table.table.parties[0].stash.items = [1, 2, 3, 4, 5].map((id) => ({ id: `gem${id}`, name: "Pearl", value: 100 }));
  table.play("ada take @gem1; ada sell pearl; stash sell pearl");
  expect([sheet(table).coins, holdings(table)]).toEqual([400, { coins: 840, goods: {} }]);
});

test("buying, selling and carrying conserve coins and goods, and a refused line changes nothing", () => {
  const wares = EQUIPMENT.filter(({ name }) =>
    ["dagger", "hand axe", "leather", "studded leather", "chain", "shield", "torch", "ration"].includes(name),
  );
  const step = fc.record({
    who: fc.constantFrom("ada", "bo"),
    verb: fc.constantFrom("buy", "buy", "sell", "give", "stash", "take", "equip"),
    ware: fc.constantFrom(...wares),
    count: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
      const table = shoppers();
      const books = { coins: 340, goods: {} };
      const enter = (name, count, coins) => {
        books.coins += coins;
        books.goods[name] = (books.goods[name] ?? 0) + count;
        if (books.goods[name] === 0) delete books.goods[name];
      };
      for (const {
        who,
        verb,
        ware: { name, price, bundle = 1 },
        count,
      } of steps) {
        const other = who === "ada" ? "bo" : "ada";
        const stashed = table.table.parties[0].stash.items[0]?.id ?? "gone";
        const line =
          {
            give: `give ${count} ${name} on ${other}`,
            stash: `give ${count} ${name}`,
            take: `take @${stashed}`,
            equip: `equip ${name}`,
          }[verb] ?? `${verb} ${count} ${name}`;
        try {
          table.play(`${who} ${line}`);
          if (verb === "buy") enter(name, count * bundle, -price * count);
          if (verb === "sell") enter(name, -count, Math.floor((price * count) / bundle / 2));
        } catch (error) {
          if (!isRefusal(error)) throw error;
        }
        expect(holdings(table)).toEqual(books);
      }
    }),
    { seed: seedOr(21), numRuns: 60 },
  );
});
