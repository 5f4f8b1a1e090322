import { CATALOGUE_DATA } from "@/content/archmage/catalogue";
import { TIERS } from "@/content/archmage/tables";
import type { ClassName, Tier } from "@/content/archmage/tables";
import { folded } from "@/lib/words";
import type { EntryData, Feat, Patch, Rule, Trigger } from "./vocabulary";

export interface Entry extends EntryData {
  /** Sheets store it, so it never changes. */
  id: string;
  class: ClassName | null;
  level: number;
}

export interface FeatEntry {
  id: string;
  entry: Entry;
  tier: Tier;
  feat: Feat;
}

export type Automation = "whole" | "part" | "text";

export const TIER_LEVELS: Record<Tier, number> = { adventurer: 1, champion: 5, epic: 8 };

/** For comparing names, in which punctuation does not count. */
export function plainName(name: string): string {
  return folded(name)
    .replaceAll("'", "")
    .replaceAll("&", "and")
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
}

export const ENTRIES: Entry[] = CATALOGUE_DATA.flatMap(({ folder, class: calling = null, entries }) =>
  entries.map((data) => ({
    level: 1,
    ...data,
    class: calling,
    id: `${folder}/${plainName(data.name).replaceAll(" ", "-")}`,
  })),
);

export const FEATS: FeatEntry[] = ENTRIES.flatMap((entry) =>
  TIERS.flatMap((tier) => {
    const feat = entry.feats?.[tier];
    return feat ? { id: `${entry.id}/${tier}`, entry, tier, feat } : [];
  }),
);

export const entryById = new Map(ENTRIES.map((entry) => [entry.id, entry]));
export const featById = new Map(FEATS.map((feat) => [feat.id, feat]));

/** Where two classes share a name, `calling` decides. */
export function entryCalled(name: string, calling: string | null): Entry {
  const named = ENTRIES.filter((entry) => entry.name === name);
  const found = named.find((entry) => entry.class === calling) ?? named[0];
  if (!found) throw new Error(`The catalogue has no "${name}".`);
  return found;
}

/** Those that a person could mean by these words: the best fits, and among them those that are `preferred`. */
export function fitting<Named extends { name: string }>(
  all: Named[],
  typed: string,
  preferred: (each: Named) => boolean = () => true,
): Named[] {
  const wanted = plainName(typed);
  const inAnyOrder = (name: string): string => name.split(" ").sort().join(" ");
  const tests = [
    (name: string) => plainName(name) === wanted,
    (name: string) => inAnyOrder(plainName(name)) === inAnyOrder(wanted),
    // "Domain: War/Leadership" is also "War", and "Leadership domain".
    (name: string) =>
      name.includes(": ") &&
      name
        .split(/: |\//)
        .slice(1)
        .some((part) => plainName(part) === wanted.replace(/ ?domain ?/, "")),
    (name: string) => wanted !== "" && ` ${plainName(name)}`.includes(` ${wanted}`),
  ];
  const found = tests.map((test) => all.filter(({ name }) => test(name))).find((fits) => fits.length > 0) ?? [];
  return found.some(preferred) ? found.filter(preferred) : found;
}

export function isTrigger(rule: Rule): rule is Trigger {
  return "on" in rule && rule.on !== undefined;
}

const DIVINE: (ClassName | null)[] = ["cleric", "druid", "paladin"];

/** Which implement helps its spells. */
export function magicOf(calling: ClassName | "" | null): "arcane" | "divine" {
  return DIVINE.includes(calling || null) ? "divine" : "arcane";
}

/** Its own name, its other names, and those of its ways of being used. */
export function namesOf({ name, also = [], rules = {} }: Entry): string[] {
  return [
    name,
    ...also,
    ...Object.values(rules).flatMap((rule) => (isTrigger(rule) && rule.on === "use" && rule.name) || []),
  ];
}

export function isSpell({ kind, spell }: EntryData): boolean {
  return spell ?? kind === "spell";
}

export function featName({ entry, tier }: FeatEntry): string {
  return entry.kind === "feat" && Object.keys(entry.feats!).length === 1 ? entry.name : `${entry.name} (${tier} feat)`;
}

/** A rule that only counts uses or shows a note does nothing by itself. */
function acts(rule: NonNullable<Patch["rules"]>[string]): boolean {
  if (rule === null || !("on" in rule)) return true;
  const { attack, bonuses, reroll, nudge, natural, counter, do: steps = [] } = rule;
  return (
    Boolean(attack ?? bonuses ?? reroll ?? nudge ?? natural ?? counter) ||
    steps.some(({ kind }) => kind !== "note" && kind !== "tag")
  );
}

/** Worked out from the data, so that it cannot flatter. */
export function automationOf(
  patch: Patch & Partial<Pick<EntryData, "kind" | "builtIn" | "options" | "levels" | "peaceful" | "text">>,
): Automation {
  const {
    rules = {},
    values,
    changes,
    grants,
    borrows,
    swaps,
    choose,
    slots,
    chooses,
    gives,
    builtIn,
    options = {},
    levels = {},
  } = patch;
  const parts = [...Object.values(options), ...Object.values(levels)];
  const isApplied =
    Object.values(rules).some(acts) ||
    Boolean(
      ("name" in patch ? builtIn : (values ?? choose ?? patch.chooseMore)) ??
      changes ??
      grants ??
      borrows ??
      swaps ??
      slots ??
      chooses ??
      gives,
    ) ||
    parts.some((part) => automationOf(part) !== "text");
  // An item's default bonus does not make up for a power that is only words.
  const isHalfDone =
    patch.kind === "item" &&
    (Boolean(patch.peaceful && patch.text) ||
      Object.values(rules).some((rule) => !acts(rule) && rule && "usage" in rule));
  return !isApplied ? "text" : isHalfDone || [patch, ...parts].some(({ left }) => left) ? "part" : "whole";
}
