import { folded } from "@/lib/words";
import type { Character } from "@/lib/rules/engine/state";
import { ARMOR_NAMES, MOST_WEAPONS, WEAPONS } from "../schemas";
import type { SpellcraftSheet } from "../schemas";
import { changeSheet, sheetOf } from "../numbers";

// A character's ordinary goods: what is worn, what is to hand, and the pack. Nothing here makes or destroys any.

type Pack = SpellcraftSheet["pack"];

export function repacked(pack: Pack, name: string, change: number): Pack {
  const held = pack.find((each) => folded(each.name) === folded(name) && each.count > 0);
  if (!held) return change > 0 ? [...pack, { name, count: change }] : pack;
  return pack
    .map((each) => (each === held ? { ...held, count: held.count + change } : each))
    .filter(({ count }) => count > 0);
}

/** Takes one from the pack of the first of these who carries any, and returns that one. */
export function takeFromPacks(carriers: Character[], name: string): Character | undefined {
  const carrier = carriers.find((who) => inPack(sheetOf(who), name) > 0);
  if (carrier) changeSheet(carrier, { pack: repacked(sheetOf(carrier).pack, name, -1) });
  return carrier;
}

export function inPack({ pack }: SpellcraftSheet, name: string): number {
  return pack.reduce((sum, each) => sum + (folded(each.name) === folded(name) ? each.count : 0), 0);
}

/** A named or magic weapon, and magic armor, are never taken for ordinary goods. */
const isPlain = ({ name, bonus }: SpellcraftSheet["weapons"][number]): boolean => name === "" && bonus === 0;

/** How many of each it has, by name. */
export function goodsOf(sheet: SpellcraftSheet): Map<string, number> {
  const goods = new Map<string, number>();
  const add = (name: string, count: number): unknown => {
    const known = [...goods.keys()].find((each) => folded(each) === folded(name)) ?? name;
    return count > 0 && goods.set(known, (goods.get(known) ?? 0) + count);
  };
  for (const held of sheet.weapons) add(held.weapon, Number(isPlain(held)));
  add(sheet.armor, Number(isInPlainArmor(sheet)));
  add("shield", Number(sheet.shield));
  for (const { name, count } of sheet.pack) add(name, count);
  return goods;
}

function isInPlainArmor({ armor, magicArmor }: SpellcraftSheet): boolean {
  return armor !== "" && armor !== "none" && magicArmor === 0;
}

/** The sheet with one of these from the pack put to use, and any old armor packed. Null if it cannot be. */
export function readied(sheet: SpellcraftSheet, name: string): SpellcraftSheet | null {
  const pack = repacked(sheet.pack, name, -1);
  const weapon = WEAPONS.find((each) => each === folded(name));
  const armor = ARMOR_NAMES.find((each) => each === folded(name) && each !== "none");
  if (weapon && sheet.weapons.length < MOST_WEAPONS && !sheet.weapons.some((held) => held.weapon === weapon))
    return { ...sheet, pack, weapons: [...sheet.weapons, { weapon, name: "", bonus: 0 }] };
  if (armor && armor !== sheet.armor && sheet.magicArmor === 0)
    return { ...sheet, armor, pack: isInPlainArmor(sheet) ? repacked(pack, sheet.armor, 1) : pack };
  return folded(name) === "shield" && !sheet.shield ? { ...sheet, pack, shield: true } : null;
}

/** A new weapon comes to hand, and new armor is worn. Spares go in the pack. */
export function withGoods(sheet: SpellcraftSheet, name: string, count: number): SpellcraftSheet {
  const packed = { ...sheet, pack: repacked(sheet.pack, name, count) };
  return readied(packed, name) ?? packed;
}

/** Spares go first, and then the one in use. It must have that many. */
export function withoutGoods(sheet: SpellcraftSheet, name: string, count: number): SpellcraftSheet {
  let left = count;
  const take = (has: number, fits: boolean): number => {
    const taken = fits ? Math.min(has, left) : 0;
    left -= taken;
    return taken;
  };
  const isIt = (other: string): boolean => folded(other) === folded(name);
  return {
    ...sheet,
    pack: sheet.pack
      .map((each) => ({ ...each, count: each.count - take(each.count, isIt(each.name)) }))
      .filter((each) => each.count > 0 || !isIt(each.name)),
    weapons: sheet.weapons.filter((held) => !take(1, isPlain(held) && isIt(held.weapon))),
    armor: take(1, isInPlainArmor(sheet) && isIt(sheet.armor)) ? "none" : sheet.armor,
    shield: sheet.shield && !take(1, isIt("shield")),
  };
}
