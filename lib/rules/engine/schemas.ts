import { z } from "zod";
import { compileDice } from "@/lib/dice/compile";
import { checked, isRefusal, refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import type { Keys } from "./ruleset";

export const MAX_HP = 1_000_000;

/** Postgres can store neither a NUL nor half a surrogate pair. */
export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), "This holds a character that is not text.");
}

export const name = text(80).min(1);
export const prose = text(10_000).default("");
export const hitPoints = z.int().min(1).max(MAX_HP);
export const bonus = z.int().min(-99).max(99);
export const score = z.int().min(1).max(40);

/** Dice or a plain number, with nothing after it. Empty text passes, for fields that are optional. */
export const dice = text(100).superRefine((value, context) => {
  try {
    if (value && compileDice(value).note) refuse(`Give only the dice here, without "${compileDice(value).note}".`);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    context.addIssue({ code: "custom", message: error.message });
  }
});

export const statBlock = z.strictObject({
  name,
  hp: hitPoints,
  mook: z.boolean().default(false),
  mindless: z.boolean().default(false),
  description: prose,
  notes: prose,
});

export const MAX_COINS = 1_000_000_000;

export const characterSheet = z.strictObject({
  coins: z.int().min(0).max(MAX_COINS).default(0),
  notes: prose,
});
export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** A number typed after `key=`. */
export function typed<T>(schema: z.ZodType<T, number>): z.ZodOptional<z.ZodType<T>> {
  const digits = z.string().regex(/^[+-]?\d+$/, "This must be a whole number.");
  return digits.transform(Number).pipe(schema).optional();
}

/** Reads the `key=value` words of a line. */
export function readKeys<Shape extends z.ZodRawShape>(shape: Shape, keys: Keys): z.infer<z.ZodObject<Shape>> {
  const unknown = Object.keys(keys).find((key) => !Object.hasOwn(shape, key));
  if (unknown) refuse(`There is no key "${unknown}" here. The keys are ${listed(Object.keys(shape))}.`);
  return checked(z.object(shape), keys);
}

/** What an edit's fields held when it was begun. See `withEdit`. */
export const editBase = z.looseObject({}).optional();
