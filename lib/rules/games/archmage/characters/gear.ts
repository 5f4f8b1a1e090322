import { keysOf } from "@/lib/json";
import type { ArchmageSheet } from "./sheet";

const HEALING_POTION = /^(?:(\w+?)(?:[- ]tier)? )?(?:healing potion|potion of healing)(?: \((\w+)\))?$/i;

/** A healing potion goes among the potions, where it can be drunk. It is of the adventurer tier unless it says. */
export function withItem(sheet: ArchmageSheet, name: string): ArchmageSheet {
  const [potion, before, after] = HEALING_POTION.exec(name) ?? [];
  const tier = potion && keysOf(sheet.potions).find((each) => each === (before ?? after ?? "adventurer").toLowerCase());
  return tier
    ? { ...sheet, potions: { ...sheet.potions, [tier]: sheet.potions[tier] + 1 } }
    : { ...sheet, gear: [...sheet.gear, { name, text: "", stat: "", bonus: 0, equipped: true }] };
}
