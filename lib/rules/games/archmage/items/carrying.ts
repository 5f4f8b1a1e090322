import { CHAKRAS } from "@/content/archmage/items/chakras";
import type { Chakra } from "@/content/archmage/items/chakras";
import { POTIONS, TIERS } from "@/content/archmage/tables";
import type { Potion } from "@/content/archmage/tables";
import { keysOf } from "@/lib/json";

import { memoized } from "@/lib/memoized";
import type { Character, Table } from "@/lib/rules/engine/state";
import { listed } from "@/lib/words";
import { plainName } from "../catalogue/entries";
import { knownItem, powersOf } from "../catalogue/known";
import { tierNumber } from "../characters/modifiers";
import { gearSchema } from "../characters/sheet";
import type { ArchmageSheet, Gear } from "../characters/sheet";
import { changeSheet, sheetOf } from "../profile";
import { archmageState } from "../state";
import { homebrewCalled } from "./homebrew";
import { itemsCalled } from "./names";

// What a character carries: one item to a chakra, as many as their level, and some that are used up.

const HEALING_POTION = /^(?:(\w+?)(?:[- ]tier)? )?(?:healing potion|potion of healing)(?: \((\w+)\))?$/i;

export function chakraOf(gear: Gear): Chakra | undefined {
  return gear.magic && knownItem(gear).data.chakra;
}

export function isUsedUp(gear: Gear): boolean {
  return chakraOf(gear) === "ammunition" || chakraOf(gear) === "one-use item";
}

/** The referee's own of that name, or else the one item of the catalogue that the words fit. It keeps a name that says more. */
export function magicCalled(table: Table, name: string): Gear | undefined {
  const [found, ...others] = itemsCalled(name);
  const isOwnName = found && (isUsedUp(found) || plainName(found.name) === plainName(name));
  return (
    homebrewCalled(table, name)?.gear ??
    (found && others.length === 0 ? { ...found, name: isOwnName ? found.name : name.slice(0, 80) } : undefined)
  );
}

/** A healing potion is of the adventurer tier unless it says. */
export function potionTierOf(name: string): Potion | undefined {
  const [potion, before, after] = HEALING_POTION.exec(name) ?? [];
  return keysOf(POTIONS).find((each) => potion && each === (before ?? after ?? "adventurer").toLowerCase());
}

/** A healing potion goes among the potions, where it can be drunk. */
export function withItem(sheet: ArchmageSheet, name: string, table: Table): ArchmageSheet {
  const tier = potionTierOf(name);
  if (tier) return { ...sheet, potions: { ...sheet.potions, [tier]: sheet.potions[tier] + 1 } };
  return withGear(sheet, magicCalled(table, name.replace(/ \([\d,]+ gp\)$/, "")) ?? gearSchema.parse({ name }));
}

/** A magic item goes into use. One that is used up joins those of its kind. */
export function withGear(sheet: ArchmageSheet, item: Gear): ArchmageSheet {
  const twin = item.magic && sheet.gear.find(({ name }) => plainName(name) === plainName(item.name));
  if (twin?.magic && isUsedUp(twin)) {
    const magic = { ...twin.magic, count: twin.magic.count + item.magic!.count };
    return { ...sheet, gear: sheet.gear.map((each) => (each === twin ? { ...twin, magic } : each)) };
  }
  const added = twin ? { ...item, name: freeName(sheet, item.name) } : item;
  return withInUse({ ...sheet, gear: [...sheet.gear, added] }, added, added.equipped);
}

/** Uses are counted by name. */
function freeName({ gear }: ArchmageSheet, name: string): string {
  for (let number = 2; ; number++) {
    const numbered = `${name.slice(0, 76)} ${number}`;
    if (!gear.some((other) => plainName(other.name) === plainName(numbered))) return numbered;
  }
}

/** Whatever came first in a full chakra is put away. */
export function withInUse(sheet: ArchmageSheet, item: Gear, equipped: boolean): ArchmageSheet {
  const chakra = equipped ? chakraOf(item) : undefined;
  const rivals = sheet.gear.filter((other) => chakra && other !== item && other.equipped && chakraOf(other) === chakra);
  const displaced = rivals.slice(0, Math.max(0, rivals.length + 1 - (chakra ? (CHAKRAS[chakra].holds ?? 1) : 1)));
  const gear = sheet.gear.map((each) =>
    each === item ? { ...each, equipped } : displaced.includes(each) ? { ...each, equipped: false } : each,
  );
  return { ...sheet, gear };
}

/** An item of a higher tier than its owner counts once more for each tier between them. */
export function capacityOf(sheet: ArchmageSheet): { used: number; most: number } {
  const worn = sheet.gear.filter((item) => item.magic && item.equipped && !isUsedUp(item));
  const weight = ({ magic }: Gear): number => 1 + Math.max(0, TIERS.indexOf(magic!.tier) + 1 - tierNumber(sheet.level));
  return {
    used: worn.reduce((sum, item) => sum + weight(item), 0),
    most: sheet.level + Number(sheet.advances.includes("extra magic item")),
  };
}

export function adviceOnItems(sheet: ArchmageSheet): string[] {
  const { used, most } = capacityOf(sheet);
  const crowded = keysOf(CHAKRAS).flatMap((chakra) => {
    const names = sheet.gear.filter((item) => item.equipped && chakraOf(item) === chakra).map(({ name }) => name);
    return names.length > (CHAKRAS[chakra].holds ?? 1) ? `${listed(names)} cannot all be in use.` : [];
  });
  return [
    ...(used > most ? [`Magic items count for ${used}, and the most is ${most}, so their quirks take over.`] : []),
    ...crowded,
  ];
}

/** A used item stays on the sheet until the battle is over, since its rules are still at work. */
export function discardUsedItems(who: Character): void {
  const once = powersOf(sheetOf(who)).known.flatMap(({ triggers }) => triggers.filter(({ usage }) => usage === "once"));
  for (const { name, known } of once) {
    const spent = archmageState.usesSpent.of(who, name.toLowerCase());
    if (spent === 0) continue;
    archmageState.usesSpent.set(who, name.toLowerCase(), 0);
    who.effects = who.effects.filter(({ what }) => what.kind !== "stance" || what.power !== known.entry.id);
    const gear = sheetOf(who).gear.flatMap((item) => {
      if (item.name !== known.entry.name || !item.magic) return item;
      return item.magic.count > spent ? { ...item, magic: { ...item.magic, count: item.magic.count - spent } } : [];
    });
    changeSheet(who, { gear });
  }
}

export const isRuledByQuirks = memoized(
  (sheet: ArchmageSheet): boolean => capacityOf(sheet).used > capacityOf(sheet).most,
);
