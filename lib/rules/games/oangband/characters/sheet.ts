import { z } from "zod";
import { CLASSES, RACES, SHAPES, SHIELDS, SLAYS } from "@/content/oangband/characters";
import { SPECIALTIES } from "@/content/oangband/specialties";
import { keysOf } from "@/lib/json";
import type { Character, Combatant } from "@/lib/rules/engine/state";
import { ABILITIES, characterSheet, hitPoints, MAX_COINS, name, text } from "@/lib/rules/engine/schemas";
import { carriedDevices } from "../../../modules/traps-and-devices/carried";

const HIGHEST_STAT = 40;

/** Stats are kept as steps: 18/10 is 19, and 18/220 is 40. */
export function statName(step: number): string {
  return step <= 18 ? String(step) : `18/${(step - 18) * 10}`;
}

export const STAT_STEPS = Array.from({ length: HIGHEST_STAT - 2 }, (_, index) => index + 3);

function stepIn(value: unknown): unknown {
  const [, plain, extra] = (typeof value === "string" && /^(\d\d?)$|^18\/(\d{1,3})$/.exec(value.trim())) || [];
  return extra ? Math.min(HIGHEST_STAT, 18 + Math.floor(Number(extra) / 10)) : plain ? Number(plain) : value;
}

const stat = z
  .preprocess(stepIn, z.int("Give a stat from 3 to 18, or as in 18/50.").min(3).max(HIGHEST_STAT))
  .default(12);
const pounds = z.number().min(0).max(9999);
const plusses = z.int().min(-999).max(999).default(0);
const typedSkill = z.int().min(-999).max(999).nullable().default(null);

/** The damage rule changes the number of dice and their sides, so nothing else can be in them. */
const plainDice = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[1-9]\d?d[1-9]\d?$/, "Give plain dice, such as 2d5.");

export const WEAPON_KINDS = ["sword", "polearm", "hafted", "digger", "object"] as const;
export const LAUNCHER_KINDS = ["sling", "bow", "crossbow"] as const;
export const THROWING = ["", "throwing weapon", "perfectly balanced"] as const;
export const LAUNCHER_POWERS = ["", "accuracy", "velocity", "backbiting"] as const;
export const BASE_ELEMENTS = ["acid", "lightning", "fire", "cold"] as const;
export const RARER_KINDS = [
  "confusion",
  "disenchantment",
  "light",
  "dark",
  "sound",
  "shards",
  "nexus",
  "nether",
  "chaos",
] as const;
export const RESISTANCES = [...BASE_ELEMENTS, "poison", "fear", "blindness", ...RARER_KINDS] as const;
export const ARMOUR_SLOTS = ["body armour", "cloak", "shield", "helmet", "gloves", "boots"] as const;
export const SLOTS = ["weapon", "bow", ...ARMOUR_SLOTS] as const;
export const PROTECTIONS = [
  "free action",
  "feather falling",
  "hold life",
  ...ABILITIES.map((ability) => `sustain ${ability}` as const),
] as const;

const some = <const Name extends string>(
  names: readonly Name[],
): z.ZodDefault<z.ZodArray<z.ZodEnum<Record<Name, Name>>>> =>
  z
    .array(z.enum(names) as z.ZodEnum<Record<Name, Name>>)
    .max(names.length)
    .default([]);

const arm = z.object({ name, toHit: plusses, deadliness: plusses, slays: some(keysOf(SLAYS)) });

const weapon = arm.extend({
  kind: z.enum(WEAPON_KINDS).default("sword"),
  dice: plainDice.default("2d5"),
  weight: pounds.default(13),
  throwing: z.enum(THROWING).default(""),
  blessed: z.boolean().default(false),
});
export type Weapon = z.infer<typeof weapon>;

/** Its plusses and slays are those of the launcher and its ammunition together. */
const launcher = arm.extend({
  kind: z.enum(LAUNCHER_KINDS).default("bow"),
  multiplier: z.int().min(1).max(9).default(2),
  dice: plainDice.default("1d4"),
  weight: pounds.default(3),
  power: z.enum(LAUNCHER_POWERS).default(""),
  /** Null is not counted. */
  ammunition: z.int().min(0).max(999).nullable().default(null),
});
export type Launcher = z.infer<typeof launcher>;

/** An emptied box counts as 0. */
const override = (most: number): z.ZodDefault<z.ZodPreprocess<z.ZodInt>> =>
  z.preprocess((typed) => typed ?? 0, z.int().min(0).max(most)).default(0);

/** Hit points, mana, the save and disarming are worked out, unless a number is typed for them. AC is always typed.
 * A field that is added after a release has no default, or undoing an older entry would find the sheet changed. */
export const sheetSchema = characterSheet.extend({
  devices: carriedDevices,
  class: z.enum(keysOf(CLASSES)).default("warrior"),
  race: z.enum(keysOf(RACES)).default("human"),
  level: z.int().min(1).max(50).default(1),
  xp: z.int().min(0).max(MAX_COINS).default(0),
  abilities: z.object({ str: stat, dex: stat, con: stat, int: stat, wis: stat, cha: stat }).prefault({}),
  hp: hitPoints.nullable().default(null),
  /** How far the hit dice that were rolled stand above par for the level. */
  hpAbovePar: z.int().min(-9999).max(9999).optional(),
  drainedXp: z.int().min(0).max(MAX_COINS).optional(),
  /** Only the first casting of a spell gives experience. */
  spellsCast: z.array(text(80)).max(300).optional(),
  mana: override(9999),
  ac: z.int().min(0).max(999).nullable().default(null),
  speed: z.int().min(-50).max(99).default(0),
  save: override(200),
  disarming: override(999),
  shape: z.enum(keysOf(SHAPES)).default("normal"),
  weapons: z.array(weapon).max(20).default([]),
  launchers: z.array(launcher).max(5).default([]),
  bareHands: plainDice.or(z.literal("")).default(""),
  shield: z.enum(["", ...keysOf(SHIELDS)]).default(""),
  /** From everything worn, beside the weapons. */
  worn: z
    .object({
      toHit: plusses,
      deadliness: plusses,
      device: plusses,
      bodyArmour: z.int().min(0).max(999).default(0),
      shieldAc: z.int().min(0).max(99).nullish(),
      weight: pounds.default(0),
      /** They give neither free action nor magic mastery. */
      plainGloves: z.boolean().optional(),
    })
    .prefault({}),
  /** The plusses to AC of what is worn, which `ac` includes. Disenchantment lowers them. */
  enchantments: z.partialRecord(z.enum(ARMOUR_SLOTS), z.int().min(-99).max(99).nullable()).optional(),
  artifacts: z.array(z.enum(SLOTS)).max(SLOTS.length).optional(),
  weight: pounds.default(150),
  /** From a second item. */
  resistsTwice: z.array(z.enum(RARER_KINDS)).max(RARER_KINDS.length).optional(),
  resists: some(RESISTANCES),
  immune: some(BASE_ELEMENTS),
  protections: some(PROTECTIONS),
  specialties: some(keysOf(SPECIALTIES)),
  /** Totals that are used in place of the derived ones. */
  typed: z
    .object({
      melee: typedSkill,
      missile: typedSkill,
      device: typedSkill,
      blows: z.int().min(1).max(12).nullable().default(null),
    })
    .prefault({}),
  pack: z
    .array(z.object({ name: text(200).min(1) }))
    .max(200)
    .default([]),
});

export type OangbandSheet = z.infer<typeof sheetSchema>;
export type OangbandSheetData = z.input<typeof sheetSchema>;
export type Specialty = keyof typeof SPECIALTIES;

export function sheetOf(who: Character): OangbandSheet {
  return who.sheet as OangbandSheet;
}

export function amend(who: Character, changes: Partial<OangbandSheet>): void {
  who.sheet = { ...who.sheet, ...changes };
}

export function hasSpecialty(who: Combatant, specialty: Specialty): boolean {
  return who.kind === "character" && sheetOf(who).specialties.includes(specialty);
}

export function isOfClass(who: Combatant, ...classes: OangbandSheet["class"][]): boolean {
  return who.kind === "character" && classes.includes(sheetOf(who).class);
}

export function isProtected(who: Combatant, protection: (typeof PROTECTIONS)[number]): boolean {
  return who.kind === "character" && sheetOf(who).protections.includes(protection);
}
