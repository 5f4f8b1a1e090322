import { MAGIC_ITEMS } from "@/content/spellcraft/magic-items";
import type { MagicItem } from "@/content/spellcraft/magic-items";
import { ARMORS, RACES, RACIAL_WEAPONS, TRAINING } from "@/content/spellcraft/tables";
import { memoized } from "@/lib/memoized";
import type { Item, SpellcraftSheet, Weapon } from "../schemas";

const BOTH_ELVEN_GARMENTS = 8;

export interface Held {
  weapon: Weapon;
  name: string;
  bonus: number;
  item?: Item;
}

/** What a character's arms, armor and equipped magic come to. */
export interface Kit {
  strength: number;
  /** Without the shield. Null on a paper sheet that does not give it. */
  ac: number | null;
  shield: boolean;
  /** Taken off attackers' rolls. */
  protection: number;
  saves: number;
  stealth: number;
  /** The AC of the armor that is really worn, which is what hampers. */
  wornAc: number;
  metal: boolean;
  untrainedArmor: boolean;
  move: number;
  weapons: Held[];
}

export function magicOf({ item }: Item): MagicItem {
  return MAGIC_ITEMS[item];
}

export function bonusOf(item: Item): number {
  return item.bonus ?? magicOf(item).bonus ?? 0;
}

export function itemName(item: Item): string {
  const { weapon, gives, armor, charges } = magicOf(item);
  const named = item.weapon ? item.item.replace("weapon", item.weapon) : item.item;
  const bonus = (weapon ?? gives) && !armor && !gives?.includes("stealth") ? ` +${bonusOf(item)}` : "";
  return `${named}${bonus}${item.detail && (charges ? ` of ${item.detail}` : ` (${item.detail})`)}`;
}

/** Sheets are replaced and never changed, so one can stand for its kit. */
export const kitOf = memoized(workOut);

export function isTrainedWith(
  { class: calling, race }: Pick<SpellcraftSheet, "class" | "race">,
  weapon: string,
): boolean {
  return (
    weapon === "fist" ||
    (TRAINING[calling].weapons?.includes(weapon) ?? true) ||
    (RACIAL_WEAPONS[race]?.includes(weapon) ?? false)
  );
}

function workOut(sheet: SpellcraftSheet): Kit {
  const equipped = sheet.items.filter((item) => item.equipped);
  const giving = (what: NonNullable<MagicItem["gives"]>[number]): number[] =>
    equipped.filter((item) => magicOf(item).gives?.includes(what)).map(bonusOf);
  const total = (what: Parameters<typeof giving>[0]): number => giving(what).reduce((sum, bonus) => sum + bonus, 0);

  const special = equipped.map((item) => magicOf(item).armor).find(Boolean);
  const armor = ARMORS[special?.worn ?? (sheet.armor || "none")];
  const known = special ?? (sheet.armor || giving("armor class").length > 0);
  // Magic armor counts one class lighter for each +2, or part of it.
  const bulk = special?.bulk ?? Math.max(0, armor.bulk - Math.ceil(sheet.magicArmor / 2));
  return {
    strength: sheet.abilities.str + total("strength"),
    ac: sheet.overrides.ac ?? (known ? Math.max(armor.ac, ...giving("armor class")) : null),
    shield: sheet.overrides.ac === null && (sheet.shield || (special?.shield ?? false)),
    protection: (special ? 0 : sheet.magicArmor) + total("protection"),
    saves: total("saves"),
    stealth: Math.min(total("stealth"), BOTH_ELVEN_GARMENTS),
    wornAc: armor.ac,
    metal: armor.metal,
    untrainedArmor: armor.ac > TRAINING[sheet.class].heaviestAc,
    move: sheet.overrides.move ?? RACES[sheet.race].move[bulk]!,
    weapons: [
      ...equipped.flatMap((item) => asWeapons(sheet, item)),
      ...sheet.weapons.map((held) => ({ ...held, name: held.name || held.weapon })),
    ],
  };
}

function asWeapons({ race }: SpellcraftSheet, item: Item): Held[] {
  const usual = magicOf(item).weapon as Weapon | undefined;
  if (!usual) return [];
  const dwarven = item.item === "dwarven thrower" && race === "dwarf";
  const held = { weapon: item.weapon || usual, name: itemName(item), bonus: bonusOf(item) + Number(dwarven), item };
  return dwarven ? [held, { ...held, weapon: "heavy crossbow", name: "thrower, hurled" }] : [held];
}

export function chargesOf(item: Item): number | undefined {
  return item.charges ?? magicOf(item).charges;
}
