import { EXTRAORDINARY_ITEMS, GEMS, MAGIC_ITEMS, TREASURE_TYPES } from "@/content/spellcraft/treasure";
import type { TreasureType } from "@/content/spellcraft/treasure";
import { compileDice } from "@/lib/dice/compile";
import { weightsOf } from "@/lib/dice/odds";
import { rollDice } from "@/lib/dice/roll";
import type { DiceSource } from "@/lib/dice/source";
import { refuse } from "@/lib/refusal";
import { capitalised } from "@/lib/words";
import type { Hoard, Item } from "./loot";

export const CATEGORIES = ["coins", "gems", "extraordinary", "magic"] as const;
type Category = (typeof CATEGORIES)[number];

/** Type 1 holds something once in 65 tries, so this many all but never run out. */
const MOST_TRIES = 10_000;

export interface RolledHoard {
  hoard: Hoard;
  /** The presence rolls in words. */
  working: string;
}

export function treasureType(type: number): TreasureType {
  return TREASURE_TYPES[type - 1] ?? refuse(`Treasure types run from 1 to ${TREASURE_TYPES.length}, not ${type}.`);
}

/** Out of the 1,296 ways that 4d6 can fall. */
export function presentIn1296(type: number, category: Category): number {
  const ways = [...weightsOf(compileDice("4d6").tree)].filter(([total]) => total <= treasureType(type)[category].upTo);
  return ways.reduce((sum, [, weight]) => sum + Number(weight), 0);
}

export function chanceOfNothing(type: number): number {
  return CATEGORIES.reduce((chance, category) => chance * (1 - presentIn1296(type, category) / 1296), 1);
}

/**
 * Dice go in the book's order: the four presence rolls, then coins, gems, extraordinary items and magic. The stones'
 * names and the magic bonuses, for which the book has no roll, come last.
 */
export function rollHoard(type: number, dice: DiceSource, untilSomething = false): RolledHoard {
  const table = treasureType(type);
  const roll = (text: string, label: string): number => rollDice(compileDice(text).tree, dice, label).total;
  const rollPresence = (): number[] => CATEGORIES.map((category) => roll("4d6", `presence of ${category}`));
  const presentFor = (totals: number[]): Category[] =>
    CATEGORIES.filter((category, index) => totals[index]! <= table[category].upTo);

  let totals = rollPresence();
  let tries = 1;
  for (; untilSomething && presentFor(totals).length === 0 && tries < MOST_TRIES; tries++) totals = rollPresence();
  const present = presentFor(totals);
  const several = <T>(category: Category, make: () => T): T[] =>
    present.includes(category)
      ? Array.from({ length: Math.max(1, roll(table[category].dice, `number of ${category}`)) }, make)
      : [];

  const coins = present.includes("coins") ? roll(table.coins.dice, "coins") : 0;
  const gems = several("gems", () => rowFor(GEMS, roll("2d6", "gem") + table.gemAdjustment));
  const extraordinary = several("extraordinary", (): Item => {
    const { name } = rowFor(EXTRAORDINARY_ITEMS, roll("2d6", "extraordinary item"));
    return { name, value: rowFor(GEMS, roll("2d6", "its value")).value };
  });
  const magic = several("magic", () => rowFor(MAGIC_ITEMS, roll("4d6", "magic item")));

  const pick = (count: number, label: string): number => (count > 1 ? dice(count, label) : 1);
  const hoard: Hoard = {
    coins,
    gems: gems.map(({ stones, value }) => ({ name: capitalised(stones[pick(stones.length, "stone") - 1]!), value })),
    extraordinary,
    magic: magic.map(({ name, hasBonus }) => ({
      name: hasBonus ? `${name} +${pick(table.maxBonus, "bonus")}` : name,
      value: null,
    })),
  };
  const rolls = CATEGORIES.map((category, index) => `${category} ${totals[index]} (needs ≤${table[category].upTo})`);
  return { hoard, working: `${tries > 1 ? `try ${tries}: ` : ""}${rolls.join(", ")}` };
}

function rowFor<Row extends { upTo: number }>(rows: readonly Row[], roll: number): Row {
  return rows.find(({ upTo }) => roll <= upTo) ?? rows.at(-1)!;
}
