import { z } from "zod";
import { MAX_COMBATANTS } from "./fight/state";
import { text } from "./schemas";

const group = z.strictObject({
  /** A shipped creature's slug, or a custom one's id. */
  creature: text(80),
  count: z.int().min(1).max(MAX_COMBATANTS).default(1),
  hidden: z.boolean().default(false),
  alias: text(80).default(""),
  /** The round in which it arrives. */
  round: z.int().min(1).max(99).default(1),
});
export type EncounterGroup = z.infer<typeof group>;

/** A prepared encounter, as it is stored and shared. */
export const planSchema = z.strictObject({ groups: z.array(group).max(100).default([]) });
export type Plan = z.infer<typeof planSchema>;
