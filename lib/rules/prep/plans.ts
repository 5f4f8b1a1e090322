import { z } from "zod";
import { checked, Refusal, refuse } from "@/lib/refusal";
import type { BestiaryEntry } from "./bestiary";
import { hazardSchema } from "@/lib/rules/modules/traps-and-devices/random-traps";
import { describeHazard } from "@/lib/rules/modules/traps-and-devices/traps";
import type { Arrival, Encounter } from "@/lib/rules/engine/commands";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { MAX_COMBATANTS, SIDES } from "@/lib/rules/engine/state";
import { MASS_BATTLE, MOST_FIGURES, mustered } from "@/lib/rules/modules/mass-battle/unit";
import { text } from "@/lib/rules/engine/schemas";
import { rolledAheadSchema } from "@/lib/rules/engine/roster/loot";

const group = z.strictObject({
  /** A shipped creature's slug, or a custom one's id. */
  creature: text(80),
  count: z
    .int()
    .min(1)
    .max(MOST_FIGURES * 2)
    .default(1),
  hidden: z.boolean().default(false),
  alias: text(80).default(""),
  /** The round in which it arrives. */
  round: z.int().min(1).max(99).default(1),
  /** It fights beside the party. */
  ally: z.boolean().default(false),
  /** A stat block for this encounter alone, in place of the bestiary's. */
  block: z.looseObject({}).nullable().default(null),
  /** The ruleset's own ways to change it, such as levels to add. */
  variant: z.looseObject({}).nullable().default(null),
  /** What the referee reckons one is worth, where the budget's table does not say. */
  worth: z.number().min(0).max(1_000_000).nullable().default(null),
});

export type EncounterGroup = z.infer<typeof group>;

/** A prepared encounter, as it is stored and shared. */
export const planSchema = z.strictObject({
  groups: z.array(group).max(100).default([]),
  tags: z.array(text(40).min(1)).max(20).default([]),
  /** The side that has the other by surprise. */
  ambush: z.enum(SIDES).nullable().default(null),
  hoards: z.array(rolledAheadSchema).max(10).default([]),
  hazards: z.array(hazardSchema).max(20).default([]),
  /** Each group is one unit, and its count is a head count. */
  massBattle: z.boolean().default(false),
  /** What winning gives, in words. */
  loot: text(2000).default(""),
  folder: text(80).default(""),
});

export type Plan = z.infer<typeof planSchema>;

/** Ready for the table. Each problem is named by its place in the plan. */
export function encounterOf(
  rules: Ruleset,
  {
    id,
    name = "",
    notes = "",
    groups,
    ambush,
    hoards,
    hazards,
    massBattle,
    loot,
  }: Plan & { id?: string; name?: string; notes?: string },
  bestiary: BestiaryEntry[],
): Encounter {
  const arrivals = groups.map(
    ({ creature, count, hidden, alias, round, ally, block: own, variant }, index): Arrival => {
      const missing = `The bestiary has no creature "${creature}".`;
      const shelved = bestiary.find(({ id }) => id === creature)?.block;
      if (!shelved) throw new Refusal(missing, "invalid", { [`groups.${index}.creature`]: missing });
      const base = own ? checked(rules.stats.block, own, ["groups", String(index), "block"]) : shelved;
      const block = variant
        ? (rules.stats.variants ?? refuse(`${rules.title} has no variants.`)).make(base, variant)
        : base;
      const rest = { hidden, alias, round: round > 1 ? round : null, side: ally ? "party" : "foes" } as const;
      if (massBattle) return { block: mustered(rules, block, count), count: 1, ...rest };
      const crowd = `A fight holds at most ${MAX_COMBATANTS}. For more, make it a mass battle.`;
      if (count > MAX_COMBATANTS) throw new Refusal(crowd, "invalid", { [`groups.${index}.count`]: crowd });
      return { block, count, ...rest };
    },
  );
  hazards.forEach(describeHazard);
  return {
    ruleset: massBattle ? MASS_BATTLE : undefined,
    name,
    notes,
    arrivals,
    ambush,
    hoards,
    hazards,
    key: id,
    loot,
  };
}
