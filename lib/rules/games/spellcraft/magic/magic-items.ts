import { BANE_FOES, MAGIC_ITEMS } from "@/content/spellcraft/magic-items";
import { SPELLS } from "@/content/spellcraft/spells";
import { keysOf } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { folded, listed } from "@/lib/words";
import type { Who } from "@/lib/rules/engine/commands";
import { advise, seen } from "@/lib/rules/engine/events";
import { combatant } from "@/lib/rules/engine/context";
import type { CommandContext } from "@/lib/rules/engine/context";
import { rollFor } from "@/lib/rules/engine/rolls";
import type { Character } from "@/lib/rules/engine/state";
import { rowFor } from "@/lib/rules/engine/tables";
import { after, change, nameOfA, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { remind } from "@/lib/rules/engine/prompts/prompts";
import { targetIfAny } from "@/lib/rules/engine/verbs/verbs";
import { kill } from "@/lib/rules/engine/combat/hit-points";
import { mustHaveTargets } from "./casting";
import { abilityCheck, rollCheck, SUCCESS } from "../characters/checks";
import { bonusOf, chargesOf, itemName, magicOf } from "../characters/equipment";
import { callingOf, slotsOf, spellNamed } from "./spell-memory";
import { changeSheet, MINUTES_A_TURN, sheetOf } from "../numbers";
import { sheetSchema } from "../schemas";
import type { Item, SpellcraftSheet } from "../schemas";
import { takeEffect } from "./spell-effects";
import { impose, threaten } from "../combat/special-saves";
import { equipFromPack } from "../characters/shop";
import { spellcraftState } from "../state";
import { envenom } from "../combat/poisoned-weapons";
import { repacked } from "../characters/goods";

const ANY_ITEM = oneOf(keysOf(MAGIC_ITEMS), { usage: "ITEM", loose: true });

/** In "potion of sleep", the words "potion of" are not the start of another potion's name. */
const ITEM_NAME: typeof ANY_ITEM = {
  ...ANY_ITEM,
  match(words, isKeyed) {
    const found = ANY_ITEM.match(words, isKeyed);
    return found && words[found.used - 1] === "of" ? ANY_ITEM.match(words.slice(0, found.used - 1), isKeyed) : found;
  },
};

export const DAILY_ITEMS = ["luck blade", "dagger of venom"];
/** The book leaves its class to the referee, who can give another with `envenom`. */
const DAGGERS_VENOM = 2;

/** As in `ring of protection +2` and `scroll of sleep`. */
export const GAINED_ITEM = {
  name: ITEM_NAME,
  bonus: optional(change("its bonus", 99), null),
  detail: optional(after("of", nameOfA("SPELL|FOE")), ""),
};

const HOLD_A_SPELL = ["scroll", "wand", "potion"];

/** The one spell whose name starts so. */
function spellMeant(said: string): string | undefined {
  if (said === "healing") return "Cure Light Wounds";
  const near = Object.keys(SPELLS).filter((spell) => said !== "" && folded(spell).startsWith(said));
  return near.length === 1 ? near[0] : undefined;
}

/** Loot that plainly names a magic item becomes that item. Anything else goes in the pack. */
export function withLoot(sheet: SpellcraftSheet, name: string): SpellcraftSheet {
  const said = name.toLowerCase().replace("healing potion", "potion of healing");
  const [, before, kind = "", after] = /^(?:\+(\d) )?(.*?)(?: \+(\d))?$/s.exec(said)!;
  const [, holder = "", held = ""] = /^(\w+) of (.+)$/.exec(kind) ?? [];
  const detail = HOLD_A_SPELL.includes(holder) ? spellMeant(folded(held)) : undefined;
  const item = detail ? holder : keysOf(MAGIC_ITEMS).find((each) => each === kind && !HOLD_A_SPELL.includes(each));
  if (!item) return { ...sheet, pack: repacked(sheet.pack, name, 1) };
  const bonus = before ?? after;
  return checked(sheetSchema, {
    ...sheet,
    items: [...sheet.items, { item, detail, bonus: bonus ? Number(bonus) : null }],
  });
}

export function gainItem(
  play: CommandContext,
  who: Character,
  { name, bonus, detail: rest }: ValuesOf<typeof GAINED_ITEM>,
): void {
  const foe =
    name === "bane weapon" && !rest ? rowFor(BANE_FOES, rollFor(play, null, "2d6", "its foe").total).kind : "";
  const detail = foe || (HOLD_A_SPELL.includes(name) ? spellMeant(rest) : undefined) || rest;
  const { items } = checked(sheetSchema, {
    items: [...sheetOf(who).items, { item: name, bonus, detail }],
  });
  changeSheet(who, { items });
  play.emit?.(seen(play, "gains", who, { facts: { what: itemName(items.at(-1)!) } }));
  if (name === "dwarven plate" && ["human", "elf", "orc"].includes(sheetOf(who).race))
    advise(play, who, "too tall for dwarven plate, by the rules");
  if (name === "luck blade")
    remind(play, who, `${who.name} has a luck blade.`, "Roll 2d6 in secret. On a 12 it holds 1 to 3 wishes.");
}

export function setEquipped(play: CommandContext, who: Character, said: string, equipped: boolean): void {
  if (equipped && equipFromPack(play, who, said)) return;
  const item = itemNamed(who, said);
  changeSheet(who, { items: sheetOf(who).items.map((each) => (each === item ? { ...item, equipped } : each)) });
  play.emit?.(seen(play, equipped ? "equips" : "unequips", who, { facts: { what: itemName(item) } }));
}

/** A staff takes the name of one of its spells after its own. */
export function useItem(play: CommandContext, who: Character, said: string, targets: Who[]): void {
  const [named = "", ...rest] = said.split(" ");
  const whole = sheetOf(who).items.find((each) => folded(itemName(each)).includes(folded(said)));
  const item = whole ?? itemNamed(who, named);
  if (DAILY_ITEMS.includes(item.item)) return useForToday(play, who, item);
  if (item.item === "staff of power" && rest.at(-1) === "break") return breakStaff(play, who, item, targets);
  const { spells } = magicOf(item);
  const spell = spells ? spellNamed(Object.keys(spells), whole ? "" : rest.join(" ")) : item.detail;
  const [left, cost] = [
    chargesOf(item) ?? refuse(`The ${itemName(item)} works by being equipped.`),
    spells?.[spell] ?? 1,
  ];
  if (left < cost) refuse(`The ${itemName(item)} has ${left} charges, and that takes ${cost}.`);
  if (!spell && HOLD_A_SPELL.includes(item.item))
    refuse(`The ${item.item} has no spell. Name one for it on the sheet.`);
  mustHaveTargets(spell, targets);
  const drinker = item.item.startsWith("potion of") ? (targetIfAny(play, targets) ?? who) : who;

  const spent = left === cost && magicOf(item).charges === 1;
  changeSheet(who, {
    items: sheetOf(who).items.flatMap((each) =>
      each !== item ? each : spent ? [] : { ...item, charges: left - cost },
    ),
  });
  play.emit?.(seen(play, "uses-item", who, { facts: { what: itemName(item), left: spent ? "" : left - cost } }));

  if (item.item === "potion of giant strength") return impose(play, drinker, "mighty", MINUTES_A_TURN);
  if (item.item === "potion of protection")
    return impose(play, drinker, `protected from ${item.detail.replace(/^from /, "") || "evil"}`, 2 * bonusOf(item));
  if (item.item === "scroll" && !canRead(play, who, item)) return play.emit?.(seen(play, "scroll-lost", who));
  takeEffect(play, { caster: who, spell: spell || itemName(item), level: sheetOf(who).level, total: SUCCESS, targets });
}

function useForToday(play: CommandContext, who: Character, item: Item): void {
  if (spellcraftState.usedToday.of(who, item.item)) refuse(`The ${item.item} was used today already.`);
  spellcraftState.usedToday.set(who, item.item, true);
  play.emit?.(seen(play, "uses-item", who, { facts: { what: itemName(item), left: "" } }));
  if (item.item === "dagger of venom") envenom(play, who, DAGGERS_VENOM);
  else remind(play, who, `${who.name} may roll again.`, "Undo the roll, make it again, and keep the better.");
}

/** What each charge deals, within so many feet. */
const STAFF_BLAST = [
  { upTo: 10, each: 8 },
  { upTo: 20, each: 6 },
  { upTo: 30, each: 4 },
  { upTo: Infinity, each: 0 },
];

/** The number after a target is its distance in feet. */
function breakStaff(play: CommandContext, who: Character, staff: Item, targets: Who[]): void {
  if (chargesOf(staff) === 0) refuse("The staff has no charge left to release.");
  if (targets.length === 0) refuse("Say who is caught and how many feet away, as in: on orc,troll:20.");
  changeSheet(who, { items: sheetOf(who).items.filter((each) => each !== staff) });
  play.emit?.(seen(play, "breaks-staff", who));
  for (const { id, count: feet = 0 } of targets)
    threaten(play, combatant(play, id), "backlash", {
      against: "magic",
      amount: chargesOf(staff)! * rowFor(STAFF_BLAST, feet).each,
      type: "magic",
    });
  kill(play, who, rollFor(play, who, "1d6", "another plane").total <= 3 ? "carried to another plane" : "destroyed");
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
