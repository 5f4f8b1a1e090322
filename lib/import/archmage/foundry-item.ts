import type { Chakra } from "@/content/archmage/items/chakras";
import { TIERS } from "@/content/archmage/tables";
import { keysOf } from "@/lib/json";
import { checked } from "@/lib/refusal";
import { knownItem } from "@/lib/rules/games/archmage/catalogue/known";
import { numberOf } from "@/lib/rules/games/archmage/catalogue/formulas";
import { gearSchema } from "@/lib/rules/games/archmage/characters/sheet";
import type { Gear } from "@/lib/rules/games/archmage/characters/sheet";
import { isUsedUp } from "@/lib/rules/games/archmage/items/carrying";
import { itemsCalled } from "@/lib/rules/games/archmage/items/names";
import { listed, signed } from "@/lib/words";
import { flattened } from "../markup";
import { clipped, dig, numberAt, textAt } from "../values";
import { systemOf } from "./foundry-text";

export const GEAR_TYPES = ["equipment", "loot", "tool"];

/** Where Foundry keeps each of an item's bonuses. */
export const ITEM_BONUSES = {
  melee: "attack.melee",
  ranged: "attack.ranged",
  arcane: "attack.arcane",
  divine: "attack.divine",
  ac: "ac",
  pd: "pd",
  md: "md",
  hp: "hp",
  recoveries: "recoveries",
} as const;

const CHAKRAS: Record<string, Chakra> = {
  armor: "armor",
  arrow: "ammunition",
  belt: "belt",
  book: "book",
  boots: "boots",
  cloak: "cloak",
  glove: "gloves",
  helmet: "helmet",
  necklace: "necklace",
  ring: "ring",
  shield: "shield",
  staff: "staff",
  symbol: "symbol",
  wand: "wand",
  melee: "melee weapon",
  ranged: "ranged weapon",
  wondrous: "wondrous item",
};

export function bonusOf(item: unknown, stat: keyof typeof ITEM_BONUSES): number {
  return numberAt(systemOf(item), `attributes.${ITEM_BONUSES[stat]}.bonus`) ?? 0;
}

/** One that the catalogue has works as that does. Any other keeps its text and one bonus. */
export function gearFromFoundry(item: unknown, remarks: string[]): Gear {
  const [system, title] = [systemOf(item), clipped(textAt(item, "name"), 80)];
  const bonuses = keysOf(ITEM_BONUSES).flatMap((stat) =>
    bonusOf(item, stat) ? { stat, bonus: bonusOf(item, stat) } : [],
  );
  const said = (key: string): string => (textAt(system, key) || textAt(system, `${key}.value`)).toLowerCase();
  const chakra = Object.entries(CHAKRAS).find(([word]) => said("chackra").includes(word))?.[1];
  const tier = TIERS.find((each) => each === said("tier"));
  // Brackets hold a tier, or only what kind of thing it is: "Abandon (Melee weapon)".
  const readings = [title, title.replace(/\([^()]*\)/g, " ")].map((name) =>
    textAt(item, "type") === "equipment" &&
    tier &&
    tier !== "adventurer" &&
    !/\+ ?\d/.test(name) &&
    !name.toLowerCase().includes(tier)
      ? `${name} ${tier}`
      : name,
  );
  const [linked, ...others] =
    readings.flatMap((name) => [itemsCalled(name, chakra), itemsCalled(name)]).find((found) => found.length > 0) ?? [];
  const equipped = dig(system, "isActive") !== false;

  if (linked && others.length === 0) {
    const { data, numbers } = knownItem(linked);
    const differ = bonuses.filter(({ stat, bonus }) => numberOf(data.gives?.[stat] ?? 0, numbers) !== bonus);
    if (differ.length > 0)
      remarks.push(
        `${linked.name} has the catalogue's bonuses, where the file gives ${listed(differ.map(({ stat, bonus }) => `${signed(bonus)} ${stat}`))}.`,
      );
    const count = isUsedUp(linked) ? Math.max(1, Math.min(999, numberAt(system, "quantity.value") ?? 1)) : 1;
    return { ...linked, equipped, magic: { ...linked.magic!, count } };
  }
  const typed = bonuses.map(({ stat, bonus }) => ({
    stat: stat === "arcane" || stat === "divine" ? "spells" : stat,
    bonus,
  }));
  const unkept = typed
    .filter(({ stat }) => stat !== typed[0]!.stat)
    .map(({ stat, bonus }) => `${signed(bonus)} ${stat}`);
  if (unkept.length > 0) remarks.push(`${title} holds one bonus here, and its ${listed(unkept)} is in its text.`);
  const text = [flattened(textAt(system, "description.value")), unkept.length > 0 && `It also gives ${listed(unkept)}.`]
    .filter(Boolean)
    .join(" ");
  return checked(gearSchema, { name: title, text: clipped(text, 10_000), equipped, ...typed[0] });
}
