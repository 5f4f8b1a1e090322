import { EQUIPMENT } from "@/content/spellcraft/equipment";
import type { Ware } from "@/content/spellcraft/equipment";
import { BANE_FOES, MAGIC_ITEMS } from "@/content/spellcraft/magic-items";
import { SPELLS } from "@/content/spellcraft/spells";
import { keysOf } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { folded, listed } from "@/lib/words";
import type { Who } from "@/lib/rules/engine/commands";
import { addEffect } from "@/lib/rules/engine/combat/effects";
import { advise, seen } from "@/lib/rules/engine/events";
import type { CommandContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { after, change, nameOfA, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { mustHaveTargets } from "./casting";
import { abilityCheck, rollCheck, SUCCESS } from "../characters/checks";
import { bonusOf, itemName, magicOf } from "../characters/equipment";
import { callingOf, slotsOf, spellNamed } from "./spell-memory";
import { changeSheet, MINUTES_A_TURN, sheetOf } from "../numbers";
import { ARMOR_NAMES, sheetSchema, WEAPONS } from "../schemas";
import type { Item, SpellcraftSheet } from "../schemas";
import { takeEffect } from "./spell-effects";
import { impose } from "../combat/special-saves";

export function chargesOf(item: Item): number | undefined {
  return item.charges ?? magicOf(item).charges;
}

/** As in `ring of protection +2` and `scroll of sleep`. */
export const GAINED_ITEM = {
  name: oneOf(keysOf(MAGIC_ITEMS), { usage: "ITEM", loose: true }),
  bonus: optional(change("its bonus", 99), null),
  detail: optional(after("of", nameOfA("SPELL|FOE")), ""),
};

export function gainItem(
  play: CommandContext,
  who: Character,
  { name, bonus, detail: rest }: ValuesOf<typeof GAINED_ITEM>,
): void {
  const foe =
    name === "bane weapon" && !rest ? rowFor(BANE_FOES, rollFor(play, null, "2d6", "its foe").total).kind : "";
  const detail = foe || (Object.keys(SPELLS).find((spell) => folded(spell) === rest) ?? rest);
  const { items } = checked(sheetSchema, {
    items: [...sheetOf(who).items, { item: name, bonus, detail }],
  });
  changeSheet(who, { items });
  play.emit?.(seen(play, "gains", who, { facts: { what: itemName(items.at(-1)!) } }));
}

export function setEquipped(play: CommandContext, who: Character, said: string, equipped: boolean): void {
  const item = itemNamed(who, said);
  changeSheet(who, { items: sheetOf(who).items.map((each) => (each === item ? { ...item, equipped } : each)) });
  play.emit?.(seen(play, equipped ? "equips" : "unequips", who, { facts: { what: itemName(item) } }));
}

/** A staff takes the name of one of its spells after its own. */
export function useItem(play: CommandContext, who: Character, said: string, targets: Who[]): void {
  const [named = "", ...rest] = said.split(" ");
  const whole = sheetOf(who).items.find((each) => folded(itemName(each)).includes(folded(said)));
  const item = whole ?? itemNamed(who, named);
  const { spells } = magicOf(item);
  const spell = spells ? spellNamed(Object.keys(spells), whole ? "" : rest.join(" ")) : item.detail;
  const [left, cost] = [
    chargesOf(item) ?? refuse(`The ${itemName(item)} works by being equipped.`),
    spells?.[spell] ?? 1,
  ];
  if (left < cost) refuse(`The ${itemName(item)} has ${left} charges, and that takes ${cost}.`);
  mustHaveTargets(spell, targets);

  const spent = left === cost && magicOf(item).charges === 1;
  changeSheet(who, {
    items: sheetOf(who).items.flatMap((each) =>
      each !== item ? each : spent ? [] : { ...item, charges: left - cost },
    ),
  });
  play.emit?.(seen(play, "uses-item", who, { facts: { what: itemName(item), left: spent ? "" : left - cost } }));

  if (item.item === "potion of giant strength") return impose(play, who, "mighty", MINUTES_A_TURN);
  if (item.item === "potion of protection") {
    advise(play, who, `the potion counts only against ${item.detail || "its one alignment"}`);
    return ["ac", "saves"].forEach((stat) =>
      addEffect(
        play,
        who,
        null,
        { kind: "modifier", stat, amount: 2 },
        { kind: "minutes", minutes: 2 * bonusOf(item) },
      ),
    );
  }
  if (item.item === "scroll" && !canRead(play, who, item)) return play.emit?.(seen(play, "scroll-lost", who));
  takeEffect(play, { caster: who, spell: spell || itemName(item), level: sheetOf(who).level, total: SUCCESS, targets });
}

function canRead(play: CommandContext, who: Character, scroll: Item): boolean {
  const calling = callingOf(play, who);
  if (!calling) advise(play, who, "only a caster can read a scroll, by the rules");
  const known = Object.hasOwn(SPELLS, scroll.detail) ? SPELLS[scroll.detail] : undefined;
  const level = (calling && known?.[calling]) ?? known?.wizard ?? known?.priest ?? scroll.bonus ?? 1;
  if (calling && (!known || known[calling]) && slotsOf(sheetOf(who))[level - 1]) return true;
  return rollCheck(play, who, abilityCheck(play, who, "int", [{ label: "spell level", amount: -level }])).passed;
}

function itemNamed(who: Character, said: string): Item {
  const { items } = sheetOf(who);
  const found =
    items.find((each) => folded(itemName(each)) === folded(said)) ??
    items.find((each) => said !== "" && folded(itemName(each)).includes(folded(said)));
  return (
    found ??
    refuse(items.length > 0 ? `${who.name} has ${listed(items.map(itemName))}.` : `${who.name} has no magic item.`)
  );
}

/** The sheet with the goods on it: armor worn, weapons to hand, and the rest in the pack. */
export function withWare(sheet: SpellcraftSheet, ware: Ware, count: number): SpellcraftSheet {
  const paid = { ...sheet, coins: sheet.coins - ware.price * count };
  const [weapon, armor] = [WEAPONS.find((each) => each === ware.name), ARMOR_NAMES.find((each) => each === ware.name)];
  if (weapon && !sheet.weapons.some((held) => held.weapon === weapon))
    return { ...paid, weapons: [...sheet.weapons, { weapon, name: "", bonus: 0 }] };
  if (armor || ware.name === "shield") return armor ? { ...paid, armor } : { ...paid, shield: true };
  return { ...paid, pack: repacked(sheet.pack, ware.name, count * (ware.bundle ?? 1)) };
}

export function buy(play: CommandContext, who: Character, name: string, count: number): void {
  const ware =
    EQUIPMENT.find((each) => each.name === name) ??
    EQUIPMENT.find((each) => name !== "" && each.name.includes(name)) ??
    refuse(`"${name}" is not on the price list, which is in the Toolbox.`);
  const bought = withWare(sheetOf(who), ware, count);
  if (bought.coins < 0) refuse(`That costs ${ware.price * count} gp, and ${who.name} has ${sheetOf(who).coins}.`);
  who.sheet = checked(sheetSchema, bought);
  play.emit?.(
    seen(play, "buys", who, {
      facts: { what: ware.name, count: count * (ware.bundle ?? 1), coins: bought.coins },
    }),
  );
}

/** Takes one from the pack of the first of these who carries any, and returns that one. */
export function takeFromPacks(carriers: Character[], name: string): Character | undefined {
  const carrier = carriers.find((who) =>
    sheetOf(who).pack.some((each) => folded(each.name) === name && each.count > 0),
  );
  if (carrier) changeSheet(carrier, { pack: repacked(sheetOf(carrier).pack, name, -1) });
  return carrier;
}

export function repacked(pack: SpellcraftSheet["pack"], name: string, change: number): SpellcraftSheet["pack"] {
  const held = pack.find((each) => folded(each.name) === folded(name) && each.count > 0);
  return held
    ? pack
        .map((each) => (each === held ? { ...held, count: held.count + change } : each))
        .filter(({ count }) => count > 0)
    : [...pack, { name, count: change }];
}
