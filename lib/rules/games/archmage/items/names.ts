import { CHAKRAS } from "@/content/archmage/items/chakras";
import type { Chakra } from "@/content/archmage/items/chakras";
import { TIERS } from "@/content/archmage/tables";
import type { Tier } from "@/content/archmage/tables";
import type { Entry } from "../catalogue/entries";
import { ENTRIES, plainName } from "../catalogue/entries";
import { tierOf } from "../characters/modifiers";
import { gearSchema } from "../characters/sheet";
import type { Gear } from "../characters/sheet";

// From what people call a magic item, such as "+2 longsword of vengeance", to a row of gear that works.

export const ITEMS = ENTRIES.filter(({ kind }) => kind === "item");

const FILLERS = ["a", "an", "the", "of", "pair", "tier", "magic", "magical"];
const wordsOf = (name: string): string[] =>
  plainName(name)
    .split(" ")
    .filter((word) => word && !FILLERS.includes(word));
const nounsOf = (chakra: Chakra): string[] => CHAKRAS[chakra].nouns.split(" ");

export function tiersOf({ level, highestTier = "epic" }: Entry): Tier[] {
  return TIERS.slice(TIERS.indexOf(tierOf(level)), TIERS.indexOf(highestTier) + 1);
}

export function chakrasOf({ chakra, options = {} }: Entry): Chakra[] {
  return [chakra!, ...Object.values(options).flatMap((option) => option.chakra ?? [])];
}

/** In the tier that is nearest to the one asked for. Its name says the tier, where that is not its lowest. */
export function gearOf(entry: Entry, wanted: Tier = "adventurer", option = Object.keys(entry.options ?? {})[0]): Gear {
  const tiers = tiersOf(entry);
  const tier = tiers.findLast((each) => TIERS.indexOf(each) <= TIERS.indexOf(wanted)) ?? tiers[0]!;
  const marks = [tier !== tiers[0] && tier, option !== Object.keys(entry.options ?? {})[0] && option].filter(Boolean);
  const name = marks.length > 0 ? `${entry.name} (${marks.join(", ")})` : entry.name;
  return gearSchema.parse({ name, magic: { id: entry.id, tier, options: option ? [option] : [] } });
}

/**
 * Every item that the words fit wholly. A plain "longsword" fits none: it takes a bonus, the word "magic" or a power's
 * name. With `chakra`, the power's name is enough, as in "Stone Flesh".
 */
export function itemsCalled(typed: string, chakra?: Chakra): Gear[] {
  const [bonus, plus = ""] = /\+ ?([123])\b/.exec(typed) ?? [""];
  const all = wordsOf(typed.replace(bonus, ""));
  const tier = TIERS.find((each) => all.includes(each)) ?? TIERS[Number(plus) - 1];
  const said = all.filter((word) => word !== tier);
  const isMagic = tier !== undefined || /\bmagic/i.test(typed);
  const fits = ITEMS.flatMap((entry) => {
    const options = Object.entries(entry.options ?? {});
    const own = wordsOf(entry.name);
    const named = options.find(([option]) => wordsOf(option).every((word) => said.includes(word)))?.[0];
    const rest = said.filter((word) => own.includes(word) || !wordsOf(named ?? "").includes(word));
    const nouns = chakrasOf(entry).flatMap(nounsOf);
    const power = own.filter((word) => !nouns.includes(word));
    const noun = rest.filter((word) => nouns.includes(word));
    const isSame = String(rest.filter((word) => !nouns.includes(word)).sort()) === String(power.toSorted());
    const isExact = String(rest.toSorted()) === String(own.toSorted());
    const isKind = chakra ? chakrasOf(entry).includes(chakra) : noun.length > 0 || isExact;
    if (!isSame || !isKind || (entry.name.startsWith("Magic ") && !isMagic)) return [];
    const isShot = chakra === "ranged weapon" || noun.some((word) => !nounsOf("melee weapon").includes(word));
    const option = named ?? options.find(([, { chakra: other }]) => other && isShot)?.[0];
    return { isExact, gear: gearOf(entry, tier, option) };
  });
  return (fits.some(({ isExact }) => isExact) ? fits.filter(({ isExact }) => isExact) : fits).map(({ gear }) => gear);
}
