import { z } from "zod";
import { bonus, dice, name, text } from "@/lib/rules/engine/schemas";
import { CONDITION_NAMES, requirementSchema } from "./requirement-schema";

export const DEFENCES = ["ac", "pd", "md"] as const;
export type Defence = (typeof DEFENCES)[number];

export const DURATIONS = [
  "easy",
  "save",
  "hard",
  "end-target",
  "start-target",
  "end-source",
  "start-source",
  "engaged",
  "turn",
  "next-attack",
  "next-hit",
  "source-falls",
  "battle",
] as const;
export const MODIFIED_STATS = ["attacks", "damage", "saves", "defences", ...DEFENCES, "disengage", "crit"] as const;

/** The subjects that can be several creatures, of whom some may be picked. */
export const GROUP_SUBJECTS = [
  "allies",
  "flankers",
  "engaged",
  "beside",
  "nearby",
  "others",
  "apart",
  "everyone",
] as const;

/**
 * All are seen from the source. "allies" are those who are fighting, and "flankers" those engaged with the target.
 * "engaged" is each enemy engaged with it, and "beside" those but the target. "nearby" is every enemy, "others" those but
 * the target, "apart" those not engaged with it, and "everyone" takes in its allies too. "random" is one of the others, by lot. "other" is left to the referee.
 */
export const SUBJECTS = ["target", "self", ...GROUP_SUBJECTS, "random", "other"] as const;
export type Subject = (typeof SUBJECTS)[number];

const amount = dice.refine(Boolean, "Give a number or dice.");
const type = text(40).toLowerCase().default("");
const duration = z.enum(DURATIONS).default("save");
const save = z.enum(["easy", "save", "hard"]).default("save");
/** Effects of one attack that are all marked so end on a single save. */
const shared = z.boolean().default(false);
/** A creature's type, or a word of its name. Only those of that kind count. */
const kin = text(40).toLowerCase().optional();

const aimed = {
  subject: z.enum(SUBJECTS).default("target"),
  /** It befalls only `count` of its subjects, or one, drawn by lot or chosen under Due now. */
  pick: z.enum(["", "random", "chosen"]).optional(),
  count: dice.optional(),
  kin,
  only: requirementSchema.optional(),
};

/** An amount that counts once for each point of something: the escalation die, its allies engaged with the target, the damage dealt, half of that, or the natural roll. */
export const scaled = {
  per: z.enum(["", "escalation", "flanker", "blow", "halfBlow", "natural"]).optional(),
  kin,
  /** The most times that it counts. */
  most: z.int().min(1).max(99).nullish(),
};

const PLAIN_EFFECTS = [
  z.object({ kind: z.literal("damage"), ...aimed, amount, type, ...scaled }),
  z.object({ kind: z.literal("halfDamage"), ...aimed }),
  z.object({ kind: z.literal("multiply"), ...aimed, times: z.int().min(2).max(4).default(2) }),
  z.object({ kind: z.literal("ongoing"), ...aimed, amount, type, save, shared }),
  /** After a failed save, the ongoing damage that it was against rises. */
  z.object({ kind: z.literal("worsen"), ...aimed, amount }),
  z.object({
    kind: z.literal("condition"),
    ...aimed,
    names: z.array(z.enum(CONDITION_NAMES)).min(1),
    duration,
    shared,
  }),
  z.object({ kind: z.literal("cure"), ...aimed, names: z.array(z.enum(CONDITION_NAMES)).min(1) }),
  z.object({
    kind: z.literal("modifier"),
    ...aimed,
    stat: z.enum(MODIFIED_STATS),
    bonus,
    duration,
    shared,
    /** It adds to itself, at most so many times. */
    stacks: z.int().min(2).max(99).nullish(),
  }),
  /** Damage each time that its bearer attacks, or attacks the source. */
  z.object({
    kind: z.literal("backlash"),
    ...aimed,
    amount,
    type,
    onSource: z.boolean().default(false),
    duration,
    shared,
  }),
  /** `single` is one roll of an attack that has several. */
  z.object({ kind: z.literal("extraAttack"), ...aimed, attack: name, single: z.boolean().optional() }),
  /** Its subject makes it: on the target, or else on another of the source's enemies. */
  z.object({ kind: z.literal("basicAttack"), ...aimed, onTarget: z.boolean().default(false) }),
  z.object({ kind: z.literal("popFree"), ...aimed, fromAll: z.boolean().optional() }),
  z.object({ kind: z.literal("disengage"), ...aimed }),
  /** Its subject may leave its enemies, and engage another. Walking off provokes. */
  z.object({ kind: z.literal("move"), ...aimed, teleports: z.boolean().default(false) }),
  /** A save at once, against the first effect that one can end. */
  z.object({ kind: z.literal("shakeOff"), ...aimed }),
  z.object({ kind: z.literal("engage"), ...aimed }),
  z.object({ kind: z.literal("tag"), ...aimed, label: name, duration, shared }),
  z.object({ kind: z.literal("regain"), ...aimed, attack: name }),
  z.object({ kind: z.literal("slow"), ...aimed, amount }),
  z.object({ kind: z.literal("grab"), ...aimed }),
  z.object({ kind: z.literal("heal"), ...aimed, amount, ...scaled }),
  z.object({ kind: z.literal("temp"), ...aimed, amount }),
  z.object({ kind: z.literal("lastGasp"), ...aimed, fate: name }),
  z.object({ kind: z.literal("loseRecovery"), ...aimed }),
  z.object({ kind: z.literal("escalation"), ...aimed, bonus }),
  z.object({ kind: z.literal("note"), ...aimed, text: text(2000).min(1) }),
] as const;

const plainEffectSchema = z.discriminatedUnion("kind", PLAIN_EFFECTS);
export type PlainEffect = z.infer<typeof plainEffectSchema>;
const plainEffects = z.array(plainEffectSchema).min(1).max(10);

export const effectSchema = z.discriminatedUnion("kind", [
  ...PLAIN_EFFECTS,
  /** Its subject rolls a save at once, and is the target of these effects on a failure. */
  z.object({ kind: z.literal("save"), ...aimed, save, effects: plainEffects }),
  z.object({
    kind: z.literal("choice"),
    ...aimed,
    chooser: z.enum(["referee", "target"]).default("referee"),
    options: z
      .array(z.object({ effects: plainEffects }))
      .min(2)
      .max(6),
  }),
]);
export type AttackEffect = z.infer<typeof effectSchema>;
export type EffectOf<Kind> = Extract<AttackEffect, { kind: Kind }>;

export const effects = z.array(effectSchema).max(20).default([]);

/** These effects, and those that are inside a save or a choice. */
export function withInnerEffects(all: AttackEffect[]): AttackEffect[] {
  return all.flatMap((effect): AttackEffect[] =>
    effect.kind === "save"
      ? [effect, ...effect.effects]
      : effect.kind === "choice"
        ? [effect, ...effect.options.flatMap((option) => option.effects)]
        : [effect],
  );
}

export function isAimed({ subject, kind }: AttackEffect): boolean {
  return subject === "target" && kind !== "note";
}

/** It is for a friend. */
export function isKindly(effect: AttackEffect): boolean {
  return effect.kind === "heal" || effect.kind === "temp" || (effect.kind === "modifier" && effect.bonus > 0);
}

/** Whom "another creature" is, or whom the allies would attack, is the referee's choice. */
export function isLeftToReferee({ kind, subject }: AttackEffect): boolean {
  return kind === "note" || subject === (kind === "extraAttack" ? "allies" : "other");
}
