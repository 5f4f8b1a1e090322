import type { Chakra } from "@/content/archmage/items/chakras";
import type { CommandContext, ReadContext } from "@/lib/rules/engine/context";
import { adventurers, heroesOf, partyOf } from "@/lib/rules/engine/context";
import { seen } from "@/lib/rules/engine/events";
import type { Item } from "@/lib/rules/engine/roster/loot";
import type { Character } from "@/lib/rules/engine/state";
import type { Entry } from "../catalogue/entries";
import { isSpell, magicOf } from "../catalogue/entries";
import { powersOf } from "../catalogue/known";
import { tierOf } from "../characters/modifiers";
import { sheetSchema } from "../characters/sheet";
import type { ArchmageSheet, Gear } from "../characters/sheet";
import { isTwoHanded } from "../characters/weapons";
import { sheetOf } from "../profile";
import { capacityOf, chakraOf, isUsedUp, withGear } from "./carrying";
import { chakrasOf, gearOf, ITEMS, itemsCalled, tiersOf } from "./names";

const heroes = (scene: ReadContext): Character[] => heroesOf(adventurers(scene));

/** The kinds that a hoard names, and the chakras that each can mean. With none, it is any. */
const KINDS: [RegExp, Chakra[]][] = [
  [/^Potion$/, ["one-use item"]],
  [/^Scroll$/, ["book"]],
  [/^Magic weapon \+\d$/, ["melee weapon", "ranged weapon"]],
  [/^Magic armor \+\d$/, ["armor", "shield"]],
  [/^Ring$/, ["ring"]],
  [/^Rod, staff or wand$/, ["wand", "symbol", "staff"]],
  [/^(?:Miscellaneous magic|Cursed item|Artifact)$/, []],
];

export function nameItems(play: CommandContext, items: Item[]): Item[] {
  const named: Item[] = [];
  for (const item of items) {
    const chakras = KINDS.find(([kind]) => kind.test(item.name))?.[1];
    named.push(
      chakras ? { name: rollItem(play, chakras, named, item.name === "Cursed item").gear.name, value: null } : item,
    );
  }
  return named;
}

/** It goes to the stash, for the party to share out. */
export function rollTrueItem(play: CommandContext): void {
  const { gear, suited } = rollItem(play, [], [], false);
  partyOf(play).stash.items.push({ id: play.newId(), name: gear.name, value: null });
  play.emit?.(seen(play, "item-found", null, { facts: { item: gear.name, suited: suited?.name ?? "" } }));
}

/**
 * For the hero with the most room, among those who can use such a thing. It is of their tier, in a chakra that they
 * have free if there is one, and nothing that the party has already.
 */
function rollItem(
  play: CommandContext,
  chakras: Chakra[],
  alsoFound: Item[],
  cursed: boolean,
): { gear: Gear; suited?: Character } {
  const owned = [...heroes(play).flatMap((who) => sheetOf(who).gear), ...partyOf(play).stash.items, ...alsoFound].map(
    ({ name }) => name,
  );
  const ofKind = ITEMS.filter(
    (entry) =>
      Boolean(entry.cursed) === cursed &&
      (chakras.length > 0 ? chakrasOf(entry).some((each) => chakras.includes(each)) : !isUsedUp(gearOf(entry))),
  );
  const choicesFor = (sheet: ArchmageSheet, mustSuit: boolean): Gear[] => {
    const tier = tierOf(sheet.level);
    const all = ofKind
      .filter((entry) => tiersOf(entry).includes(tier) && (entry.quirk || entry.cursed || isUsedUp(gearOf(entry))))
      .map((entry) => ({
        entry,
        gear: gearOf(entry, tier, isArcher(sheet) && entry.options?.ranged ? "ranged" : undefined),
      }))
      .filter(
        ({ entry, gear }) =>
          (!mustSuit || suits(sheet, entry, chakraOf(gear)!)) && (isUsedUp(gear) || !owned.includes(gear.name)),
      )
      .map(({ gear }) => gear);
    const open = all.filter(
      (gear) =>
        withGear(sheet, gear).gear.filter(({ equipped }) => equipped).length >
        sheet.gear.filter(({ equipped }) => equipped).length,
    );
    return open.length > 0 ? open : all;
  };
  // What waits in the stash counts as taken in turn, so that several rolls go round the party.
  const waiting = [...partyOf(play).stash.items, ...alsoFound].filter(
    ({ name }) => itemsCalled(name).length > 0,
  ).length;
  const room = (who: Character): number => capacityOf(sheetOf(who)).most - capacityOf(sheetOf(who)).used;
  const able = heroes(play)
    .filter((who) => choicesFor(sheetOf(who), true).length > 0)
    .sort((a, b) => room(b) - room(a));
  const suited = able[waiting % able.length];
  const anyone = sheetSchema.parse({ level: heroes(play)[0] ? sheetOf(heroes(play)[0]!).level : 1 });
  const choices = suited ? choicesFor(sheetOf(suited), true) : choicesFor(anyone, false);
  const pool = choices.length > 0 ? choices : ofKind.map((entry) => gearOf(entry));
  return {
    gear: pool[pool.length > 1 ? play.dice(pool.length, "which magic item") - 1 : 0]!,
    ...(suited && { suited }),
  };
}

function isArcher(sheet: ArchmageSheet): boolean {
  return sheet.class === "ranger" && sheet.abilities.dex >= sheet.abilities.str;
}

const FIGHTS_BY_SPELL = ["wizard", "sorcerer", "chaos mage", "necromancer", "occultist"];

function suits(sheet: ArchmageSheet, entry: Entry, chakra: Chakra): boolean {
  const isCaster = FIGHTS_BY_SPELL.includes(sheet.class);
  const casts = (magic: string): boolean =>
    (isCaster && magic === "arcane") ||
    powersOf(sheet).known.some(
      ({ entry: own, triggers }) =>
        isSpell(own) && magicOf(own.class) === magic && triggers.some(({ attack }) => attack),
    ) ||
    (sheet.class === "cleric" && magic === "divine");
  const needs = {
    "one hand": !isTwoHanded(sheet),
    "two hands": isTwoHanded(sheet) && !isCaster,
    "two weapons": sheet.build?.twoWeapons === true,
    missiles: isArcher(sheet),
    arcane: casts("arcane"),
    divine: casts("divine"),
  };
  const places: Partial<Record<Chakra, boolean>> = {
    "melee weapon": !isCaster,
    "ranged weapon": isArcher(sheet),
    shield: sheet.shield,
    wand: needs.arcane,
    symbol: needs.divine,
    staff: needs.arcane || needs.divine,
  };
  return (places[chakra] ?? true) && (!entry.suits || needs[entry.suits]);
}
