import { z } from "zod";
import { DAMAGE_TYPES } from "@/content/archmage/tables";
import { bonus, dice, hitPoints, name, prose, text } from "@/lib/rules/engine/schemas";

export const DEFENCES = ["ac", "pd", "md"] as const;
export type Defence = (typeof DEFENCES)[number];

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

export const DURATIONS = [
  "easy",
  "save",
  "hard",
  "end-target",
  "start-target",
  "end-source",
  "start-source",
  "engaged",
  "battle",
] as const;
export const MODIFIED_STATS = ["attacks", "damage", "saves", "defences", ...DEFENCES] as const;
export const USAGES = ["at-will", "battle", "daily", "recharge", "cooldown", "group", "triggered"] as const;
export const MOMENTS = ["always", "use", "turn-start", "turn-end", "staggered", "death"] as const;

/**
 * "allies" are all the source's allies who are fighting, "engaged" each enemy engaged with it, and "beside" those but the
 * target. "random" is one enemy other than the target, by lot. "other" is the referee's to choose, under Due now.
 */
export const SUBJECTS = ["target", "self", "allies", "engaged", "beside", "random", "other"] as const;
export const STATES = [
  "staggered",
  "unstaggered",
  "ongoing",
  ...DAMAGE_TYPES.map((type) => `ongoing ${type}`),
  ...CONDITION_NAMES,
];

const amount = dice.refine(Boolean, "Give a number or dice.");
const type = text(40).toLowerCase().default("");
const duration = z.enum(DURATIONS).default("save");
const subject = z.enum(SUBJECTS).default("target");
/** Effects of one attack that are all marked so end on a single save. */
const shared = z.boolean().default(false);

export const effectSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("damage"), subject, amount, type }),
  z.object({ kind: z.literal("halfDamage"), subject }),
  z.object({
    kind: z.literal("ongoing"),
    subject,
    amount,
    type,
    save: z.enum(["easy", "save", "hard"]).default("save"),
    shared,
  }),
  z.object({ kind: z.literal("condition"), subject, names: z.array(z.enum(CONDITION_NAMES)).min(1), duration, shared }),
  z.object({ kind: z.literal("modifier"), subject, stat: z.enum(MODIFIED_STATS), bonus, duration, shared }),
  z.object({ kind: z.literal("extraAttack"), subject, attack: name }),
  z.object({ kind: z.literal("popFree"), subject, fromAll: z.boolean().optional() }),
  z.object({ kind: z.literal("engage"), subject }),
  z.object({ kind: z.literal("tag"), subject, label: name, duration, shared }),
  z.object({ kind: z.literal("regain"), subject, attack: name }),
  z.object({ kind: z.literal("slow"), subject, amount }),
  z.object({ kind: z.literal("grab"), subject }),
  z.object({ kind: z.literal("heal"), subject, amount }),
  z.object({ kind: z.literal("temp"), subject, amount }),
  z.object({ kind: z.literal("lastGasp"), subject, fate: name }),
  z.object({ kind: z.literal("loseRecovery"), subject }),
  z.object({ kind: z.literal("note"), subject, text: text(2000).min(1) }),
]);
export type AttackEffect = z.infer<typeof effectSchema>;

export function isAimed({ subject, kind }: AttackEffect): boolean {
  return subject === "target" && kind !== "note";
}

/** It is for a friend. */
export function isKindly(effect: AttackEffect): boolean {
  return effect.kind === "heal" || effect.kind === "temp" || (effect.kind === "modifier" && effect.bonus > 0);
}
const effects = z.array(effectSchema).max(20).default([]);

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

const faces = text(60)
  .toLowerCase()
  .refine((named) => facesIn(named) !== null, "Give even, odd, 16+, 1-5 or a list such as 5, 10, 15, 20.")
  .default("");

/** What must be so for a line to fire, or for an attack to be used. Whatever is left empty is not asked. */
const requirementSchema = z.object({
  /** Any one of these will do. */
  target: z.array(z.enum(STATES)).default([]),
  self: z.array(z.enum(STATES)).default([]),
  targetHp: hitPoints.nullable().default(null),
  escalation: faces,
});
export type Requirement = z.infer<typeof requirementSchema>;
/** A line under an attack, such as "Natural even hit: …". With text and no effects, it is shown and not applied. */
const lineSchema = z
  .object({
    faces,
    only: requirementSchema.optional(),
    /** It fires on this hit of the attack's several on one target, and no other. */
    onHit: z.int().min(2).max(12).nullish(),
    /** It fires at most once in a turn. */
    once: z.boolean().optional(),
    outcome: z.enum(["hit", "miss", "any", "crit"]).default("hit"),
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

const limits = {
  usage: z.enum(USAGES).default("at-will"),
  /** Uses a battle or a day; for a cooldown, its rounds; for a group, the monsters that bring one use. */
  uses: z.int().min(1).max(20).default(1),
  recharge: z.int().min(2).max(20).default(16),
  nastier: z.boolean().default(false),
};

export const attackSchema = z.object({
  name,
  range: z.enum(["melee", "close", "ranged"]).default("melee"),
  bonus: bonus.default(0),
  defence: z.enum(DEFENCES).default("ac"),
  damage: dice.default(""),
  type,
  /** What a hit does beside its damage. */
  effects,
  miss: dice.default(""),
  lines: z.array(lineSchema).max(12).default([]),
  /** Separate rolls, each with its own damage. */
  attacks: z.int().min(1).max(12).default(1),
  /** In words, such as "1d3 nearby enemies". Any text lets it strike several at once. */
  targets: text(200).default(""),
  /** It rolls so many d20s, and keeps the best. */
  d20s: z.int().min(1).max(4).nullish(),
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

/** Anything that is not an attack. When it fires by itself, its "target" is every enemy engaged with it. */
export const traitSchema = z.object({ name, text: prose, when: z.enum(MOMENTS).default("always"), effects, ...limits });
export type Trait = z.infer<typeof traitSchema>;

/** `type` is a damage type, or weapons, melee, ranged or all. */
export const resistances = z
  .array(z.object({ type: text(40).toLowerCase().min(1), from: z.int().min(2).max(20) }))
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
      for (const effect of [
        ...entry.effects,
        ...("lines" in entry ? entry.lines.flatMap((line) => line.effects) : []),
      ]) {
        if ("attack" in effect && !attacks.includes(effect.attack.toLowerCase())) {
          fault(`It calls for an attack named "${effect.attack}", and there is none.`);
        }
      }
    });
  }
}
