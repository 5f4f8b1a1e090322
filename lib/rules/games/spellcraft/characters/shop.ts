import type { Item } from "@/lib/rules/engine/roster/loot";
import { integer, keyed, nameOfA, ON_TARGET, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { MAX_COINS } from "@/lib/rules/engine/schemas";
import { EQUIPMENT } from "@/content/spellcraft/equipment";
import type { Ware } from "@/content/spellcraft/equipment";
import { folded } from "@/lib/words";
import { asCharacter, partyOf } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import type { Character } from "@/lib/rules/engine/state";
import { checked, refuse } from "@/lib/refusal";
import { advise, seen } from "@/lib/rules/engine/events";
import { setCoins } from "@/lib/rules/engine/roster/sheets";
import { targetIfAny } from "@/lib/rules/engine/verbs/verbs";
import { sheetSchema } from "../schemas";
import type { SpellcraftSheet } from "../schemas";
import { goodsOf, readied, withGoods, withoutGoods } from "./goods";
import { sheetOf } from "../numbers";
const HOW_MANY = optional(integer("how many", 1, 999), 1);

export const BUYING = { count: HOW_MANY, goods: nameOfA("GOODS") };
export const SELLING = { ...BUYING, price: keyed(optional(integer("the price of them all", 0, MAX_COINS), null)) };
export const GIVING = { ...BUYING, targets: ON_TARGET };

/** The purse may go below nothing, which the caller must refuse. */
export function withWare(sheet: SpellcraftSheet, ware: Ware, count: number): SpellcraftSheet {
  return withGoods({ ...sheet, coins: sheet.coins - ware.price * count }, ware.name, count * (ware.bundle ?? 1));
}

/** By its whole name, its plural, or else the first name that has those letters in it. */
function among(names: string[], typed: string): string | undefined {
  const wanted = folded(typed);
  const isWhole = (name: string): boolean => [name, `${name}s`, `${name}es`].some((each) => folded(each) === wanted);
  // "Leather" never means studded leather.
  const isPart = (name: string): boolean =>
    wanted !== "" && !EQUIPMENT.some((ware) => isWhole(ware.name)) && folded(name).includes(wanted);
  return names.find(isWhole) ?? names.find(isPart);
}

export function buy(play: CommandContext, who: Character, { goods, count }: ValuesOf<typeof BUYING>): void {
  const name = among(
    EQUIPMENT.map((each) => each.name),
    goods,
  );
  const ware =
    EQUIPMENT.find((each) => each.name === name) ??
    refuse(`"${goods}" is not on the price list, which is in the Toolbox.`);
  if (who.status !== "up") advise(play, who, "is in no state to shop");
  const bought = withWare(sheetOf(who), ware, count);
  if (bought.coins < 0) refuse(`That costs ${ware.price * count} gp, and ${who.name} has ${sheetOf(who).coins}.`);
  who.sheet = checked(sheetSchema, bought);
  play.emit?.(
    seen(play, "buys", who, { facts: { what: ware.name, count: count * (ware.bundle ?? 1), coins: bought.coins } }),
  );
}

/** Treasure from the stash is carried with its value in its name, as in "Pearl (100 gp)". */
function asTreasure(name: string): Item {
  const [, plain, value] = /^(.+) \(([\d,]{1,13}) gp\)$/.exec(name) ?? [];
  return plain ? { name: plain, value: Number(value!.replaceAll(",", "")) } : { name, value: null };
}

/** Treasure fetches its value. The book has no rule for other goods, so they fetch half their price. */
export function priceFor(name: string, count: number): number | null {
  const { value } = asTreasure(name);
  const ware = EQUIPMENT.find((each) => each.name === folded(name));
  return value !== null ? value * count : ware ? Math.floor((ware.price * count) / (2 * (ware.bundle ?? 1))) : null;
}

/** Takes them off the sheet, and returns their name. */
function handOver(who: Character, typed: string, count: number): string {
  const goods = goodsOf(sheetOf(who));
  const name = among([...goods.keys()], typed) ?? refuse(`${who.name} has no "${typed}".`);
  if (goods.get(name)! < count) refuse(`${who.name} has only ${goods.get(name)} × ${name}.`);
  who.sheet = withoutGoods(sheetOf(who), name, count);
  return name;
}

export function sell(play: CommandContext, who: Character, { goods, count, price }: ValuesOf<typeof SELLING>): void {
  const name = handOver(who, goods, count);
  const paid =
    price ??
    (priceFor(name, count) ||
      refuse(`${count} × ${name} would fetch nothing by the price list. Say for how much: in a typed line, price=5.`));
  setCoins(play, who, who.sheet.coins + paid);
  play.emit?.(seen(play, "sells", who, { facts: { what: name, count, paid, coins: who.sheet.coins } }));
}

/** To another character, or with nobody named to the stash. */
export function give(play: CommandContext, who: Character, { goods, count, targets }: ValuesOf<typeof GIVING>): void {
  const other = targetIfAny(play, targets);
  const name = handOver(who, goods, count);
  if (other)
    asCharacter(play, other).sheet = checked(sheetSchema, withGoods(sheetOf(asCharacter(play, other)), name, count));
  else
    partyOf(play).stash.items.push(...Array.from({ length: count }, () => ({ id: play.newId(), ...asTreasure(name) })));
  play.emit?.(seen(play, other ? "gives" : "stashes", who, { other, facts: { what: name, count } }));
}

/** False if the pack has nothing of that name. */
export function equipFromPack(play: CommandContext, who: Character, typed: string): boolean {
  const name = sheetOf(who).pack.find((each) => each.count > 0 && folded(each.name) === folded(typed))?.name;
  if (!name) return false;
  who.sheet =
    readied(sheetOf(who), name) ?? refuse(`${who.name} cannot put the ${name} to use in place of what is in use now.`);
  play.emit?.(seen(play, "equips", who, { facts: { what: name } }));
  return true;
}
