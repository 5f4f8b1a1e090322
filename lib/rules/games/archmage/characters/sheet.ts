import { z } from "zod";
import { ARMORS, CLASSES } from "@/content/archmage/tables";
import type { ClassName } from "@/content/archmage/tables";
import { MELEE_WEAPONS, RANGED_WEAPONS } from "@/content/archmage/weapons";
import { keysOf } from "@/lib/json";
import {
  ABILITIES,
  bonus,
  characterSheet,
  dice,
  hitPoints,
  name,
  prose,
  score,
  text,
} from "@/lib/rules/engine/schemas";
import { carriedDevices } from "../../../modules/traps-and-devices/carried";
import { entryById, featById } from "../catalogue/entries";
import { defence } from "../monsters/monster";
import { attackSchema, checkNames, resistances, traitSchema } from "../attack-schema";

export const CLASS_NAMES = Object.keys(CLASSES) as ClassName[];
export const ADVANCES = [
  "ability scores",
  "extra magic item",
  "feat",
  "hit points",
  "icon relationship",
  "power",
  "skills",
  "talent",
] as const;
export const ITEM_STATS = ["melee", "ranged", "spells", "ac", "pd", "md", "hp", "recoveries", "initiative"] as const;
export const RELATIONSHIPS = ["positive", "conflicted", "negative"] as const;

const ability = score.default(10);
const count = z.int().min(0).max(999).default(0);
const melee = z.object({
  name: name.default("Melee attack"),
  die: z.int().min(2).max(20).default(8),
  ability: z.enum(ABILITIES).default("str"),
  missDamage: z.boolean().default(true),
});
const ranged = z.object({
  name: name.default("Ranged attack"),
  die: melee.shape.die.default(6),
  ability: z.enum(ABILITIES).default("dex"),
  missDamage: z.boolean().default(false),
});

const power = attackSchema.extend({
  /** Adds this modifier and the level to the attack, and the modifier to the damage. */
  ability: z.enum(["", ...ABILITIES]).default(""),
  /** Adds a weapon die for each level to the damage. */
  weapon: z.boolean().default(false),
  /** A miss deals the character's level. */
  missLevel: z.boolean().default(false),
});
export type Power = z.infer<typeof power>;

const raised = z.enum(["", ...ABILITIES]).default("");

/** The choices from the catalogue, by id. */
export const buildSchema = z.object({
  picks: z
    .array(
      z.object({
        id: text(100).refine((id) => entryById.has(id), "The catalogue has no such entry."),
        slot: z.int().min(1).max(9).optional(),
        options: z.array(text(40)).max(20).optional(),
      }),
    )
    .max(100)
    .default([]),
  feats: z
    .array(text(120).refine((id) => featById.has(id), "The catalogue has no such feat."))
    .max(60)
    .default([]),
  /** What is included in the scores: 2 from the race, 2 from the class, and 1 for each of `raises`. */
  raceBonus: raised,
  classBonus: raised,
  raises: z.array(z.enum(ABILITIES)).max(9).default([]),
  /** The scores were given as final at this level, with every bonus up to it. At 0, they are built here. */
  scoresFinalAt: z.int().min(0).max(10).default(0),
  rolled: z.boolean().default(false),
  melee: z.enum(["", ...keysOf(MELEE_WEAPONS)]).default(""),
  ranged: z.enum(["", ...keysOf(RANGED_WEAPONS)]).default(""),
  twoWeapons: z.boolean().default(false),
});
export type Build = z.infer<typeof buildSchema>;

export const sheetSchema = characterSheet
  .extend({
    devices: carriedDevices,
    /** With no class nothing is derived, and the sheet is just its overrides. */
    class: z.enum(["", ...CLASS_NAMES]).default(""),
    race: text(40).default(""),
    level: z.int().min(1).max(10).default(1),
    abilities: z
      .object({ str: ability, con: ability, dex: ability, int: ability, wis: ability, cha: ability })
      .prefault({}),
    /** Empty for the class's usual armor. */
    armor: z.enum(["", ...ARMORS]).default(""),
    shield: z.boolean().default(false),
    melee: melee.prefault({}),
    ranged: ranged.prefault({}),
    overrides: z
      .object({
        hp: hitPoints.nullable().default(null),
        ac: defence.nullable().default(null),
        pd: defence.nullable().default(null),
        md: defence.nullable().default(null),
        initiative: bonus.nullable().default(null),
        recoveries: z.int().min(0).max(30).nullable().default(null),
        recovery: dice.default(""),
        meleeAttack: bonus.nullable().default(null),
        meleeDamage: dice.default(""),
        rangedAttack: bonus.nullable().default(null),
        rangedDamage: dice.default(""),
      })
      .prefault({}),
    /** Without it, the sheet has nothing from the catalogue, not even its class's features. */
    build: buildSchema.optional(),
    /** It is its employer's animal companion. */
    companion: z.boolean().optional(),
    powers: z.array(power).max(40).default([]),
    talents: z.array(traitSchema).max(40).default([]),
    resistances,
    uniqueThing: prose,
    backgrounds: z
      .array(z.object({ name, points: z.int().min(1).max(7) }))
      .max(12)
      .default([]),
    icons: z
      .array(z.object({ name, relationship: z.enum(RELATIONSHIPS).default("positive"), points: z.int().min(1).max(4) }))
      .max(8)
      .default([]),
    advances: z.array(z.enum(ADVANCES)).default([]),
    gear: z
      .array(
        z.object({
          name,
          text: prose,
          stat: z.enum(["", ...ITEM_STATS]).default(""),
          bonus: bonus.default(0),
          equipped: z.boolean().default(true),
        }),
      )
      .max(200)
      .default([]),
    potions: z.object({ adventurer: count, champion: count, epic: count, iconic: count }).prefault({}),
  })
  .superRefine(({ powers, talents }, context) => checkNames({ powers, talents }, context));
export type ArchmageSheet = z.infer<typeof sheetSchema>;
export type ArchmageSheetData = z.input<typeof sheetSchema>;
export type BuiltSheet = ArchmageSheet & { build: Build };
