import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { StatBlock } from "@/lib/rules/engine/state";

export interface BestiaryEntry {
  /** A shipped creature's permanent slug, or a custom one's id. */
  id: string;
  custom: boolean;
  block: StatBlock;
}

const parsed = new Map<string, BestiaryEntry[]>();

export function shippedCreatures(rules: Ruleset): BestiaryEntry[] {
  let entries = parsed.get(rules.name);
  if (!entries) {
    entries = Object.entries(rules.content.creatures).map(([id, data]) => ({
      id,
      custom: false,
      block: rules.stats.block.parse(data),
    }));
    parsed.set(rules.name, entries);
  }
  return entries;
}
