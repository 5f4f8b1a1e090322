import { z } from "zod";
import { bonus, dice, name, prose, text } from "@/lib/rules/engine/schemas";
import { DEFENCES, effects, scaled, withInnerEffects } from "./effect-schema";
import { faces, requirementSchema } from "./requirement-schema";

export const USAGES = ["at-will", "round", "battle", "daily", "recharge", "cooldown", "group", "triggered"] as const;
const ROLL_OUTCOMES = ["hit", "miss", "any", "crit"] as const;

/** At these, a trait's "target" is the one enemy whom the moment concerns. */
const REACTIONS = [
  "attacks",
  "attacked",
  "foe-turn-start",
  "foe-turn-end",
  "foe-engages",
  "foe-disengages",
  "foe-held",
  "foe-fails-save",
] as const;
export const OWN_MOMENTS = ["always", "use", "turn-start", "turn-end", "staggered", "death"] as const;
export const MOMENTS = [...OWN_MOMENTS, "mook-falls", ...REACTIONS] as const;
export const TRAIT_STATS = ["attacks", "crit", "defences", ...DEFENCES, "saves", "disengage"] as const;

/** A line under an attack, such as "Natural even hit: …". With text and no effects, it is shown and not applied. */
const lineSchema = z
  .object({
    faces,
    only: requirementSchema.optional(),
    /** It fires on this hit of the attack's several on one target, and no other. */
    onHit: z.int().min(2).max(12).nullish(),
    /** With `onHit`, the hits or misses are counted over all of the attack's targets. */
    anyTarget: z.boolean().optional(),
    /** It fires at most once in a turn. */
    once: z.boolean().optional(),
    /** It fires only on this failed save, or on this roll of its kind in a turn. */
    nth: z.int().min(1).max(9).nullish(),
    /** The last two follow a save against what the attack left on its target. */
    outcome: z.enum([...ROLL_OUTCOMES, "failed-save", "aftereffect"]).default("hit"),
    /** It replaces the ordinary hit or miss. */
    instead: z.boolean().default(false),
    nastier: z.boolean().default(false),
    effects,
    text: prose,
  })
  .refine((line) => line.effects.length > 0 || line.text !== "", {
    path: ["text"],
    message: "Give this line an effect or some text.",
  });
export type TriggerLine = z.infer<typeof lineSchema>;

export function followsSave({ outcome }: TriggerLine): boolean {
  return outcome === "failed-save" || outcome === "aftereffect";
}

const limits = {
  usage: z.enum(USAGES).default("at-will"),
  /** Uses a battle or a day; for a cooldown, its rounds; for a group, the monsters that bring one use. */
  uses: z.int().min(1).max(20).default(1),
  /** Its uses in a battle are rolled, when it is first used. */
  usesRolled: dice.optional(),
  /** It cannot be used in two rounds running. */
  rests: z.boolean().optional(),
  /** Of its several uses, only one can be in any round. */
  onceARound: z.boolean().optional(),
  recharge: z.int().min(2).max(20).default(16),
  nastier: z.boolean().default(false),
};

export const attackSchema = z.object({
  name,
  range: z.enum(["melee", "close", "ranged"]).default("melee"),
  bonus: bonus.default(0),
  defence: z.enum(DEFENCES).default("ac"),
  damage: dice.default(""),
  /** "fire or cold" is whichever suits the attacker. */
  type: text(40).toLowerCase().default(""),
  /** What a hit does beside its damage. */
  effects,
  miss: dice.default(""),
  lines: z.array(lineSchema).max(12).default([]),
  /** Separate rolls, each with its own damage. */
  attacks: z.int().min(1).max(12).default(1),
  /** How many is rolled each time, and `attacks` is then the most. */
  attacksRolled: dice.optional(),
  /** In words, such as "1d3 nearby enemies". Any text lets it strike several at once. */
  targets: text(200).default(""),
  /** It rolls so many d20s, and keeps the best. */
  d20s: z.int().min(1).max(4).nullish(),
  /** It cannot be used while someone still has to save against it. */
  untilSaved: z.boolean().optional(),
  /** How far its crit range is widened. */
  critRange: z.int().min(0).max(19).default(0),
  action: z.enum(["standard", "move", "quick", "free"]).default("standard"),
  /** A ranged spell provokes even from its own target, and is no weapon. */
  spell: z.boolean().default(false),
  text: prose,
  only: requirementSchema.optional(),
  /** The words that it was imported from. */
  printed: prose,
  ...limits,
});

export type Attack = z.infer<typeof attackSchema> & {
  /** The key of the catalogue's rule that it was made from. */
  power?: string;
  /** It is a character's attack with a weapon, and perhaps the basic one. */
  arms?: "basic" | "weapon";
  alwaysHits?: boolean;
};

/** Which attacks a trait is about. Empty is any. */
const whichAttacks = {
  range: z.enum(["", "melee", "ranged"]).optional(),
  /** One of its own, by name. */
  attack: text(80).optional(),
};

const traitBonusSchema = z.object({
  stat: z.enum(TRAIT_STATS),
  bonus,
  /** It applies to enemies who are engaged with it, and not to itself. */
  onEngaged: z.boolean().optional(),
  ...scaled,
  ...whichAttacks,
  only: requirementSchema.optional(),
});
export type TraitBonus = z.infer<typeof traitBonusSchema>;

/** Anything that is not an attack. At a moment of its own, such as its death, its "target" is every enemy engaged with it. */
export const traitSchema = z.object({
  name,
  text: prose,
  when: z.enum(MOMENTS).default("always"),
  /** These narrow "attacks" and "attacked" to some rolls. */
  faces: faces.unwrap().optional(),
  outcome: z.enum(["", ...ROLL_OUTCOMES]).optional(),
  ...whichAttacks,
  only: requirementSchema.optional(),
  effects,
  /** They hold at every moment. */
  bonuses: z.array(traitBonusSchema).max(10).optional(),
  ...limits,
});
export type Trait = z.infer<typeof traitSchema>;

/** `type` is a damage type, or weapons, melee, ranged or all. */
export const resistances = z
  .array(
    z.object({
      type: text(40).toLowerCase().min(1),
      from: z.int().min(2).max(20),
      /** Damage types, or spells, that get through it. */
      except: z.array(text(40).toLowerCase()).max(10).optional(),
    }),
  )
  .max(20)
  .default([]);
export type Resistances = z.infer<typeof resistances>;

/** Uses are counted by name, and follow-up attacks are found by it. */
export function checkNames(lists: Record<string, (Attack | Trait)[]>, context: z.RefinementCtx): void {
  const all = Object.values(lists).flat();
  const attacks = all.filter((each) => "defence" in each).map((attack) => attack.name.toLowerCase());
  for (const [list, entries] of Object.entries(lists)) {
    entries.forEach((entry, index) => {
      const fault = (message: string): void =>
        context.addIssue({ code: "custom", path: [list, index, "name"], message });
      if (all.find((other) => other.name.toLowerCase() === entry.name.toLowerCase()) !== entry)
        fault("Something else here has this name.");
      const lines = "lines" in entry ? entry.lines : [];
      for (const effect of withInnerEffects([entry, ...lines].flatMap((each) => each.effects))) {
        if ("attack" in effect && !attacks.includes(effect.attack.toLowerCase())) {
          fault(`It calls for an attack named "${effect.attack}", and there is none.`);
        }
      }
    });
  }
}
