import { EXTRAORDINARY_ITEMS, GEMS, MAGIC_ITEMS, TREASURE_TYPES } from "@/content/spellcraft/treasure";
import type { TreasureType } from "@/content/spellcraft/treasure";
import { compileDice } from "@/lib/dice/compile";
import { oddsOf, weightsOf } from "@/lib/dice/odds";
import { rollDice } from "@/lib/dice/roll";
import type { DiceSource } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import { capitalised } from "@/lib/words";
import { houseRuleOf } from "@/lib/rules/engine/house-rules";
import type { HouseRules } from "@/lib/rules/engine/house-rules";
import { rowFor } from "@/lib/rules/engine/tables";
import { isEmpty } from "@/lib/rules/engine/roster/loot";
import type { Hoard, Item } from "@/lib/rules/engine/roster/loot";

export const CATEGORIES = ["coins", "gems", "extraordinary", "magic"] as const;
type Category = (typeof CATEGORIES)[number];

/** Type 1 holds something once in 65 tries, so this many all but never run out. */
const MOST_TRIES = 10_000;

export const TREASURE_HOUSE_RULES: HouseRules = {
  treasure_presence: houseRuleOf("Treasure is present", "As the book has it, the low types are nearly always empty.", {
    at_or_under: "On 4d6 at or under its number",
    coins_always: "The same, but coins always",
    at_or_over: "On 4d6 at or over its number",
  }),
  item_count_floor: houseRuleOf("Treasure that is present holds", "Some counts, such as 1d6−3, can come to nothing.", {
    one: "At least one item",
    zero: "Possibly none",
  }),
  gem_adjustment: houseRuleOf("The gem adjustment changes", "The book does not explain this column.", {
    roll: "The roll for each gem",
    gp: "Its value in gp",
  }),
};

/** A campaign's house rules, by key. Those left out take the default. */
type Rulings = Record<string, string>;

function isPresent(
  type: TreasureType,
  category: Category,
  total: number,
  { treasure_presence: rule }: Rulings,
): boolean {
  return rule === "at_or_over"
    ? total >= type[category].upTo
    : total <= type[category].upTo || (rule === "coins_always" && category === "coins");
}

export interface RolledHoard {
  hoard: Hoard;
  /** The presence rolls in words. */
  working: string;
}

function treasureType(type: number): TreasureType {
  return TREASURE_TYPES[type - 1] ?? refuse(`Treasure types run from 1 to ${TREASURE_TYPES.length}, not ${type}.`);
}

/** Out of the 1,296 ways that 4d6 can fall. */
export function presentIn1296(type: number, category: Category, rulings: Rulings = {}): number {
  const ways = [...weightsOf(compileDice("4d6").tree)].filter(([total]) =>
    isPresent(treasureType(type), category, total, rulings),
  );
  return ways.reduce((sum, [, weight]) => sum + Number(weight), 0);
}

/** That the hoard holds at least one thing of the category. */
export function chanceOfAny(type: number, category: Category, rulings: Rulings = {}): number {
  const counts = Object.entries(oddsOf(compileDice(treasureType(type)[category].dice).tree).chances);
  const none =
    rulings.item_count_floor === "zero"
      ? counts.reduce((sum, [count, chance]) => sum + (Number(count) < 1 ? chance : 0), 0)
      : 0;
  return (presentIn1296(type, category, rulings) / 1296) * (1 - none);
}

export function chanceOfNothing(type: number, rulings: Rulings = {}): number {
  return CATEGORIES.reduce((chance, category) => chance * (1 - chanceOfAny(type, category, rulings)), 1);
}

/**
 * Dice go in the book's order: the four presence rolls, then coins, gems, extraordinary items and magic. The stones'
 * names and the magic bonuses, for which the book has no roll, come last.
 */
export function rollHoard(type: number, dice: DiceSource, untilSomething = false, rulings: Rulings = {}): RolledHoard {
  let rolled = rollOnce(type, dice, rulings);
  let tries = 1;
  for (; untilSomething && isEmpty(rolled.hoard) && tries < MOST_TRIES; tries++) rolled = rollOnce(type, dice, rulings);
  return tries > 1 ? { ...rolled, working: `try ${tries}: ${rolled.working}` } : rolled;
}

function rollOnce(type: number, dice: DiceSource, rulings: Rulings): RolledHoard {
  const table = treasureType(type);
  const roll = (text: string, label: string): number => rollDice(compileDice(text).tree, dice, label).total;
  const totals = CATEGORIES.map((category) => roll("4d6", `presence of ${category}`));
  const present = CATEGORIES.filter((category, index) => isPresent(table, category, totals[index]!, rulings));
  const [fewest, inGold] = [rulings.item_count_floor === "zero" ? 0 : 1, rulings.gem_adjustment === "gp"];
  const several = <T>(category: Category, make: () => T): T[] =>
    present.includes(category)
      ? Array.from({ length: Math.max(fewest, roll(table[category].dice, `number of ${category}`)) }, make)
      : [];

  const coins = present.includes("coins") ? roll(table.coins.dice, "coins") : 0;
  const gems = several("gems", () => rowFor(GEMS, roll("2d6", "gem") + (inGold ? 0 : table.gemAdjustment)));
  const extraordinary = several("extraordinary", (): Item => {
    const { name } = rowFor(EXTRAORDINARY_ITEMS, roll("2d6", "extraordinary item"));
    return { name, value: rowFor(GEMS, roll("2d6", "its value")).value };
  });
  const magic = several("magic", () => rowFor(MAGIC_ITEMS, roll("4d6", "magic item")));

  const pick = (count: number, label: string): number => (count > 1 ? dice(count, label) : 1);
  const hoard: Hoard = {
    coins,
    gems: gems.map(({ stones, value }) => ({
      name: capitalised(stones[pick(stones.length, "stone") - 1]!),
      value: Math.max(1, value + (inGold ? table.gemAdjustment : 0)),
    })),
    extraordinary,
    magic: magic.map(({ name, hasBonus }) => ({
      name: hasBonus ? `${name} +${pick(table.maxBonus, "bonus")}` : name,
      value: null,
    })),
  };
  const rolls = CATEGORIES.map(
    (category, index) =>
      `${category} ${totals[index]} (needs ${rulings.treasure_presence === "at_or_over" ? "≥" : "≤"}${table[category].upTo})`,
  );
  return { hoard, working: rolls.join(", ") };
}

export interface TreasureOdds {
  type: number;
  nothing: number;
  any: Record<string, number>;
}

export function treasureOdds(rulings: Rulings): TreasureOdds[] {
  return TREASURE_TYPES.map((_, index) => ({
    type: index + 1,
    nothing: chanceOfNothing(index + 1, rulings),
    any: Object.fromEntries(CATEGORIES.map((category) => [category, chanceOfAny(index + 1, category, rulings)])),
  }));
}
