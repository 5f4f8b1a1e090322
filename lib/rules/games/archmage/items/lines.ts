import { ITEM_STATS, TIERS } from "@/content/archmage/tables";
import type { Tier } from "@/content/archmage/tables";
import { isSame } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { partyOf } from "@/lib/rules/engine/context";
import { advise, seen } from "@/lib/rules/engine/events";
import { replaceSheet } from "@/lib/rules/engine/roster/characters";
import type { Character } from "@/lib/rules/engine/state";
import { freeText, integer, keyed, last, nameOfA, oneOf, optional } from "@/lib/rules/engine/verbs/arguments";
import type { ValuesOf } from "@/lib/rules/engine/verbs/arguments";
import { listed } from "@/lib/words";
import { learnEntry } from "../building/lines";
import { entryById, fitting, plainName } from "../catalogue/entries";
import { gearSchema, sheetSchema } from "../characters/sheet";
import type { ArchmageSheet, Gear } from "../characters/sheet";
import { ownHeld } from "../powers/occasion";
import { limitedPowers } from "../powers/pools";
import { powerUsesLeft } from "../powers/power-uses";
import { sheetOf } from "../profile";
import { adviceOnItems, magicCalled, potionTierOf, withGear, withInUse, withItem } from "./carrying";
import { homebrewCalled, keepHomebrew } from "./homebrew";
import { gearOf, ITEMS, itemsCalled, tiersOf } from "./names";

// The lines that give, put on and put away magic items, and make new ones.

const TIER = oneOf(TIERS, { usage: "TIER" });
const OPTION = optional(keyed(freeText("NAME")), "");
export const GAINED = { item: freeText("ITEM"), tier: optional(last(TIER), undefined), option: OPTION };

/** A part of a name is enough here, if only one item has it. */
function itemNamed({ table }: ReadContext, typed: string): Gear {
  const whole = magicCalled(table, typed);
  if (whole) return whole;
  const fits = fitting(ITEMS, typed);
  if (fits.length > 1)
    refuse(
      `"${typed}" could be ${listed(
        fits.slice(0, 8).map(({ name }) => name),
        "or",
      )}.`,
    );
  return gearOf(
    fits[0] ??
      refuse(
        `The catalogue has no item called "${typed}". Look for it in the Library, or add it as plain gear under Edit gear.`,
      ),
  );
}

/** In another tier, or with another option. A name of its own is kept. */
function varied(item: Gear, tier: Tier | undefined, option: string): Gear {
  if (!item.magic || (!tier && !option)) return item;
  const entry = entryById.get(item.magic.id)!;
  const options = Object.keys(entry.options ?? {}).map((name) => ({ name }));
  const chosen = option
    ? (fitting(options, option)[0]?.name ??
      refuse(
        options.length > 0
          ? `Try ${listed(
              options.map(({ name }) => name),
              "or",
            )}.`
          : `${entry.name} has no options.`,
      ))
    : item.magic.options[0];
  if (tier && !tiersOf(entry).includes(tier)) refuse(`${entry.name} comes only in the ${listed(tiersOf(entry))} tier.`);
  const made = gearOf(entry, tier ?? item.magic.tier, chosen);
  const isRenamed = item.name !== gearOf(entry, item.magic.tier, item.magic.options[0]).name;
  return {
    ...item,
    name: isRenamed ? item.name : made.name,
    magic: { ...item.magic, tier: made.magic!.tier, options: made.magic!.options },
  };
}

function store(play: CommandContext, who: Character, sheet: object, kind: string, item: string): void {
  const next = checked(sheetSchema, sheet);
  play.emit?.(seen(play, kind, who, { facts: { item } }));
  replaceSheet(play, who, next);
}

/** An item of the catalogue's, a healing potion, or whatever the Library has of the referee's own. */
export function gainItem(play: CommandContext, who: Character, { item, tier, option }: ValuesOf<typeof GAINED>): void {
  const sheet = sheetOf(who);
  const { name = item, power, talent, entry } = homebrewCalled(play.table, item) ?? {};
  if (entry) return learnEntry(play, who, entryById.get(entry)!, undefined, "");
  if (power ?? talent) {
    if ([...sheet.powers, ...sheet.talents].some((own) => plainName(own.name) === plainName(name)))
      refuse(`${who.name} has ${name} already.`);
    const lists = power ? { powers: [...sheet.powers, power] } : { talents: [...sheet.talents, talent] };
    return store(play, who, { ...sheet, ...lists }, "gains-item", name);
  }
  const potion = tier ? `${tier} ${item}` : item;
  if (potionTierOf(potion)) return store(play, who, withItem(sheet, potion, play.table), "gains-item", potion);
  const gear = varied(itemNamed(play, item), tier, option);
  store(play, who, withGear(sheet, gear), "gains-item", gear.name);
}

function carried(who: Character, typed: string): Gear {
  const [found, ...others] = fitting(sheetOf(who).gear, typed);
  if (others.some(({ name }) => name !== found!.name))
    refuse(
      `"${typed}" could be ${listed(
        [found!, ...others].map(({ name }) => name),
        "or",
      )}.`,
    );
  return found ?? refuse(`${who.name} carries nothing called "${typed}".`);
}

export const EQUIPPED = { item: nameOfA("ITEM"), option: OPTION };

export function equip(play: CommandContext, who: Character, { item, option }: ValuesOf<typeof EQUIPPED>): void {
  const [sheet, old] = [sheetOf(who), carried(who, item)];
  const now = { ...varied(old, undefined, option), name: old.name };
  store(
    play,
    who,
    withInUse({ ...sheet, gear: sheet.gear.map((each) => (each === old ? now : each)) }, now, true),
    "equips",
    now.name,
  );
}

export function unequip(play: CommandContext, who: Character, item: string): void {
  const gear = carried(who, item);
  store(play, who, withInUse(sheetOf(who), gear, false), "unequips", gear.name);
}

/** The stash holds only names, so an item that its name would not bring back whole goes to the Library too. */
export function stow(play: CommandContext, who: Character, item: string): void {
  const [sheet, gear] = [sheetOf(who), carried(who, item)];
  const one = { ...gear, equipped: true, ...(gear.magic && { magic: { ...gear.magic, count: 1 } }) };
  const fromName = magicCalled(play.table, gear.name) ?? gearSchema.parse({ name: gear.name });
  if (usesLeftOf(play, who, gear) === 0) refuse(`${gear.name} is spent. It can change hands once it has a use again.`);
  const isAltered = !isSame(fromName, one);
  // Under the catalogue's own name, it would stand in for every later item of that kind.
  const name = isAltered && isCatalogueName(gear.name) ? `${who.name}'s ${gear.name}`.slice(0, 80) : gear.name;
  if (isAltered) {
    const kept = homebrewCalled(play.table, name);
    if (kept && !isSame(kept.gear, { ...one, name }))
      refuse(`The Library has a different ${name}. Rename this one first, under Edit gear.`);
    keepHomebrew(play, { name, gear: { ...one, name } });
  }
  const rest =
    gear.magic && gear.magic.count > 1 ? [{ ...gear, magic: { ...gear.magic, count: gear.magic.count - 1 } }] : [];
  partyOf(play).stash.items.push({ id: play.newId(), name, value: null });
  store(play, who, { ...sheet, gear: sheet.gear.flatMap((each) => (each === gear ? rest : each)) }, "stows", gear.name);
}

function isCatalogueName(name: string): boolean {
  return itemsCalled(name).some((item) => plainName(item.name) === plainName(name));
}

/** Of its limited power, if it is in use and has one. */
export function usesLeftOf(scene: ReadContext, who: Character, gear: Gear): number | undefined {
  const power = limitedPowers(who).find(({ known }) => known.entry.kind === "item" && known.entry.name === gear.name);
  return power && powerUsesLeft(scene, ownHeld(who, power));
}

/** Says what a change of gear has put away, and what the rules would not allow. */
export function adviseOnItems(play: CommandContext, who: Character, before: ArchmageSheet): void {
  const sheet = sheetOf(who);
  if (sheet.gear === before.gear || isSame(sheet.gear, before.gear)) return;
  const wasInUse = (item: Gear): boolean => before.gear.some(({ name, equipped }) => name === item.name && equipped);
  if (sheet.gear.some((item) => item.magic && item.equipped && !wasInUse(item)))
    for (const item of sheet.gear.filter((each) => each.magic && !each.equipped && wasInUse(each)))
      play.emit?.(seen(play, "unequips", who, { facts: { item: item.name } }));
  for (const advice of adviceOnItems(sheet))
    if (!adviceOnItems(before).includes(advice)) advise(play, who, advice.replace(/\.$/, ""));
}

export const NEW_ITEM = {
  from: freeText("ITEM"),
  name: keyed(freeText("NAME")),
  tier: optional(keyed(TIER), undefined),
  recharge: optional(keyed(integer("the roll that recharges it", 2, 20)), undefined),
  quirk: optional(keyed(freeText("TEXT")), ""),
  text: optional(keyed(freeText("TEXT")), ""),
  stat: optional(keyed(oneOf(ITEM_STATS, { usage: "STAT" })), undefined),
  bonus: optional(keyed(integer("the bonus", -99, 99)), 0),
};

export function newItem(
  play: CommandContext,
  { from, name, tier, recharge, quirk, text, stat, bonus }: ValuesOf<typeof NEW_ITEM>,
): void {
  const original = varied(itemNamed(play, from), tier, "");
  if (isCatalogueName(name)) refuse(`The catalogue has a ${name} already. Give yours a name of its own.`);
  if (bonus !== 0 && !stat) refuse("Say what the bonus is to.");
  const magic = original.magic && {
    ...original.magic,
    quirk: quirk || original.magic.quirk,
    recharge: recharge ?? original.magic.recharge,
  };
  const gear = checked(gearSchema, {
    ...original,
    name,
    text: text || original.text,
    ...(stat && { stat, bonus }),
    magic,
  });
  keepHomebrew(play, { name: gear.name, gear });
}
