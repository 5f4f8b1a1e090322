import { z } from "zod";
import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { ABILITIES, hitPoints, text } from "@/lib/rules/engine/schemas";

export const CONDITIONS = {
  confused: "No opportunity attacks or limited powers; attacks a random nearby ally",
  dazed: "−4 to attack",
  fear: "−4 to attack, and no escalation die",
  hampered: "Basic attacks only",
  helpless: "−4 to all defences, and open to a coup de grace",
  stuck: "Cannot move, disengage or be moved",
  stunned: "−4 to all defences, and no actions",
  vulnerable: "Attacks on it crit on 2 lower",
  weakened: "−4 to attack and to all defences",
  grabbed: "When given by Grab, the grabber has +4 to attack it; −5 to disengage; no ranged or opportunity attacks",
} as const;
export const CONDITION_NAMES = Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[];

/** Each is worded to follow "it is" or "the target is". */
export const OWN_STATES = [
  "staggered",
  "unstaggered",
  "damaged",
  "engaged",
  "unengaged",
  "grabbing",
  "not grabbing",
  "aimed at one target",
  "aimed at several",
];
export const STATES = [
  ...OWN_STATES,
  "staggered already",
  "staggered by this",
  "down",
  "smaller",
  "in heavy armor",
  "in light or no armor",
  "ongoing",
  ...DAMAGE_TYPES.map((type) => `ongoing ${type}`),
  ...CONDITION_NAMES,
];

/** The faces of a d20 named by "even", "odd", "16+", "1-5" or "5, 10, 15, 20". No text names them all. */
export function facesIn(faces: string): number[] | null {
  const all = Array.from({ length: 20 }, (_, index) => index + 1);
  if (faces === "") return all;
  if (faces === "even" || faces === "odd") return all.filter((face) => face % 2 === Number(faces === "odd"));
  const named = new Set<number>();
  for (const part of faces.split(",")) {
    const [, from, open, to] = /^\s*(\d+)\s*(?:(\+)|[-–]\s*(\d+))?\s*$/.exec(part) ?? [];
    const [low, high] = [Number(from), open ? 20 : Number(to ?? from)];
    if (!(low >= 1 && low <= high && high <= 20)) return null;
    for (let face = low; face <= high; face++) named.add(face);
  }
  return all.filter((face) => named.has(face));
}

export const faces = text(60)
  .toLowerCase()
  .refine((named) => facesIn(named) !== null, "Give even, odd, 16+, 1-5 or a list such as 5, 10, 15, 20.")
  .default("");

/** What must be so for a line to fire, or for an attack to be used. Whatever is left empty is not asked. */
export const requirementSchema = z.object({
  /** Any one of these will do. */
  target: z.array(z.enum(STATES)).default([]),
  self: z.array(z.enum(STATES)).default([]),
  targetHp: hitPoints.nullable().default(null),
  escalation: faces,
  /** Whether the two are engaged with each other. */
  engagement: z.enum(["", "engaged", "unengaged"]).optional(),
  /** The natural roll is above the target's score in this. */
  above: z.enum(["", ...ABILITIES]).optional(),
});
export type Requirement = z.infer<typeof requirementSchema>;
