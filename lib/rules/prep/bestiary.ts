import { ARCHMAGE_CREATURES } from "@/content/archmage/creatures";
import { OANGBAND_CREATURES } from "@/content/oangband/creatures";
import { SPELLCRAFT_CREATURES } from "@/content/spellcraft/creatures";
import { UNCANNY_CREATURES } from "@/content/spellcraft/uncanny";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { StatBlock } from "@/lib/rules/engine/state";

export interface BestiaryEntry {
  /** A shipped creature's permanent slug, or a custom one's id. */
  id: string;
  custom: boolean;
  block: StatBlock;
}

const CONTENT: Record<string, Record<string, unknown>> = {
  archmage: ARCHMAGE_CREATURES,
  spellcraft: { ...SPELLCRAFT_CREATURES, ...UNCANNY_CREATURES },
  oangband: OANGBAND_CREATURES,
};

const parsed = new Map<string, BestiaryEntry[]>();

export function shippedCreatures(rules: Ruleset): BestiaryEntry[] {
  let entries = parsed.get(rules.name);
  if (!entries) {
    entries = Object.entries(CONTENT[rules.name] ?? {}).map(([id, data]) => ({
      id,
      custom: false,
      block: rules.stats.block.parse(data),
    }));
    parsed.set(rules.name, entries);
  }
  return entries;
}
