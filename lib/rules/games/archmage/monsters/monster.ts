import { z } from "zod";
import { DIRE_FEATURES, STRENGTHS } from "@/content/archmage/tables";
import type { Strength } from "@/content/archmage/tables";
import { creatureBlock } from "@/lib/rules/modules/creature-powers/schema";
import { bonus, hitPoints, text } from "@/lib/rules/engine/schemas";
import { attackSchema, checkNames, resistances, traitSchema } from "../attack-schema";

export const ROLES = ["archer", "blocker", "caster", "leader", "spoiler", "troop", "wrecker"] as const;
export const SIZES = ["normal", "large", "huge"] as const;
export const MAX_MONSTER_LEVEL = 20;

export const defence = z.int().min(0).max(99);

const printed = creatureBlock.extend({
  level: z.int().min(0).max(MAX_MONSTER_LEVEL),
  /** A mook is shown as a mook, whatever this says. */
  role: z.enum(ROLES).default("troop"),
  size: z.enum(SIZES).default("normal"),
  /** Empty, it follows the size: large is double, and huge is triple. */
  strength: z.enum(["", ...STRENGTHS]).default(""),
  type: text(40).toLowerCase().default("humanoid"),
  initiative: bonus,
  ac: defence,
  pd: defence,
  md: defence,
  attacks: z.array(attackSchema).max(20).default([]),
  traits: z.array(traitSchema).max(30).default([]),
  resistances,
  vulnerabilities: z.array(text(40).toLowerCase().min(1)).max(20).default([]),
  /** Engaged enemies with this many hit points or fewer are afraid. */
  fear: hitPoints.nullable().default(null),
  /** It adds the escalation die to its attacks. */
  escalates: z.boolean().default(false),
  burrows: z.boolean().default(false),
  /** It takes no damage from attacks that miss. */
  evasive: z.boolean().optional(),
  /** Hit points that it regains at the start of its turn, so many times in a battle, unless these kinds of damage stop it. */
  regeneration: z
    .object({
      amount: hitPoints.nullish(),
      uses: z.int().min(1).max(20).nullish(),
      stoppedBy: z.array(text(40).toLowerCase()).max(10).default([]),
    })
    .optional(),
  disengage: bonus.default(0),
  dire: z.array(z.enum(DIRE_FEATURES)).default([]),
  /** Dire features that are rolled for each one as it joins a fight. */
  direRolls: z.int().min(0).max(DIRE_FEATURES.length).default(0),
  /** Levelling multiplies rolled amounts after the roll. */
  diceScale: z.number().min(0.01).max(100).default(1),
});

export const monsterSchema = printed
  .extend({
    /** Kept by a monster that was levelled in a fight, since multipliers apply once, from the original. */
    original: printed.optional(),
  })
  .superRefine((monster, context) => {
    const lists = { attacks: monster.attacks, traits: monster.traits };
    checkNames(lists, context);
    for (const [list, entries] of Object.entries(lists)) {
      const index = monster.mook ? entries.findIndex(({ usage }) => usage === "group") : -1;
      if (index >= 0)
        context.addIssue({
          code: "custom",
          path: [list, index, "usage"],
          message: "Mooks cannot have group abilities.",
        });
    }
  });
export type Monster = z.infer<typeof monsterSchema>;
export type MonsterData = z.input<typeof monsterSchema>;

export function strengthOf({ strength, size }: Monster): Strength {
  return strength || ({ normal: "normal", large: "double", huge: "triple" } as const)[size];
}
