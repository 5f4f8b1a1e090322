import { z } from "zod";
import { CLASSES, RACES, SHAPES, SHIELDS, SLAYS, SPECIALTIES } from "@/content/oangband/characters";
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
export const LAUNCHER_POWERS = ["", "accuracy", "velocity"] as const;
export const BASE_ELEMENTS = ["acid", "lightning", "fire", "cold"] as const;
export const RESISTANCES = [
  ...BASE_ELEMENTS,
  "poison",
  "fear",
  "blindness",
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

/** The source does not say how hit points, mana, AC, saves or disarming come about, so they are typed in. */
export const sheetSchema = characterSheet.extend({
  devices: carriedDevices,
  class: z.enum(keysOf(CLASSES)).default("warrior"),
  race: z.enum(keysOf(RACES)).default("human"),
  level: z.int().min(1).max(50).default(1),
  xp: z.int().min(0).max(MAX_COINS).default(0),
  abilities: z.object({ str: stat, dex: stat, con: stat, int: stat, wis: stat, cha: stat }).prefault({}),
  hp: hitPoints.nullable().default(null),
  mana: z.int().min(0).max(9999).default(0),
  ac: z.int().min(0).max(999).nullable().default(null),
  speed: z.int().min(-50).max(99).default(0),
  save: z.int().min(0).max(200).default(0),
  disarming: z.int().min(0).max(999).default(0),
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
      weight: pounds.default(0),
    })
    .prefault({}),
  weight: pounds.default(150),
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
