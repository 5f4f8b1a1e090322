import type { Entry } from "@/lib/rules/games/archmage/catalogue/entries";
import { ENTRIES, FEATS, namesOf, plainName } from "@/lib/rules/games/archmage/catalogue/entries";
import { dig, listAt, textAt } from "../values";
import { systemOf } from "./foundry-text";

// Finds Foundry's powers, talents and feats in the catalogue.

const byName = new Map<string, Entry[]>();
for (const entry of ENTRIES.filter(({ kind }) => kind !== "item"))
  for (const name of namesOf(entry).map(plainName)) byName.set(name, [...(byName.get(name) ?? []), entry]);

/** Foundry marks a power's kind, or a way of using it, in brackets: "(Cantrip) Light", "(Smite Evil) Melee attack". */
function readingsOf(title: string): string[] {
  const inBrackets = [...title.matchAll(/[([]([^()[\]]*)[)\]]/g)].map(([, words]) => words!);
  const bare = title.replace(/[([][^()[\]]*[)\]]/g, " ");
  return [title, bare, ...inBrackets, ...bare.split(/: | - /)].map(plainName).filter(Boolean);
}

/** A name alone is not enough: it must be of the class that the file says it is, or of the character's own. */
export function entryFor(item: unknown, calling: string): Entry | undefined {
  const source = plainName(textAt(systemOf(item), "powerSourceName.value"));
  for (const name of readingsOf(textAt(item, "name"))) {
    const named = byName.get(name) ?? [];
    const found =
      named.find((entry) => entry.class && source.includes(entry.class)) ??
      named.find((entry) => entry.class === calling) ??
      named.find((entry) => !entry.class || source === "animal companion");
    if (found) return found;
  }
  return undefined;
}

/** The ids of those that are ticked, and the tiers of any that the catalogue lacks. */
export function featsFor(item: unknown, entry: Entry): { ids: string[]; missing: string[] } {
  const ticked = listAt(systemOf(item), "feats").filter((feat) => dig(feat, "isActive.value") === true);
  const tiers = ticked.map((feat) => textAt(feat, "tier.value").toLowerCase());
  const own = FEATS.filter((feat) => feat.entry === entry);
  return {
    ids: own.filter(({ tier }) => tiers.includes(tier)).map(({ id }) => id),
    missing: tiers.filter((tier, index) => tiers.indexOf(tier) !== index || !own.some((feat) => feat.tier === tier)),
  };
}
