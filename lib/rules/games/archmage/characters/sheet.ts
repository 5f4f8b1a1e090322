import { z } from "zod";
import { ARMORS, CLASSES, ITEM_STATS, TIERS } from "@/content/archmage/tables";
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
import { isSheetFormula } from "../catalogue/formulas";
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

export const RELATIONSHIPS = ["positive", "conflicted", "negative"] as const;

const ability = score.default(10);
const adjustment = bonus.nullable().default(null);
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

/** As in the catalogue, such as `(level)d6+dex*tier`. It has to work at every level. */
const formula = text(300).refine(isSheetFormula, "Give a formula such as (level)d6+dex*tier.").default("");

export const powerSchema = attackSchema.extend({
  /** Added to its bonus, its damage and its miss damage, so that they follow the sheet. */
  formulas: z
    .object({
      bonus: formula.refine((sum) => !/[\d)]d[\d(]/.test(sum), "A bonus has no dice."),
      damage: formula,
      miss: formula,
    })
    .optional(),
  /** Adds this modifier and the level to the attack, and the modifier to the damage. */
  ability: z.enum(["", ...ABILITIES]).default(""),
  /** Adds a weapon die for each level to the damage. */
  weapon: z.boolean().default(false),
  /** A miss deals the character's level. */
  missLevel: z.boolean().default(false),
});
export type Power = z.infer<typeof powerSchema>;

export const gearSchema = z.object({
  name,
  text: prose,
  stat: z.enum(["", ...ITEM_STATS]).default(""),
  bonus: bonus.default(0),
  equipped: z.boolean().default(true),
  /** It works as this item of the catalogue does, under its own name. */
  magic: z
    .object({
      id: text(100).refine((id) => entryById.get(id)?.kind === "item", "The catalogue has no such item."),
      tier: z.enum(TIERS),
      options: z.array(text(40)).max(20).default([]),
      /** Of an item that is used up. */
      count: z.int().min(1).max(999).default(1),
      /** In place of the catalogue's. */
      quirk: text(300).default(""),
      recharge: z.int().min(2).max(20).nullable().default(null),
    })
    .optional(),
});
export type Gear = z.infer<typeof gearSchema>;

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
  /** A monk's class raises two. */
  secondClassBonus: raised,
  raises: z.array(z.enum(ABILITIES)).max(9).default([]),
  /** The scores were given as final at this level, with every bonus up to it. At 0, they are built here. */
  scoresFinalAt: z.int().min(0).max(10).default(0),
  rolled: z.boolean().default(false),
  melee: z.enum(["", ...keysOf(MELEE_WEAPONS)]).default(""),
  ranged: z.enum(["", ...keysOf(RANGED_WEAPONS)]).default(""),
  twoWeapons: z.boolean().default(false),
  /** A druid's choice. With none, it is the higher. */
  fightsWith: z.enum(["", "str", "dex"]).default(""),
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
    /** It fights beside its employer, on the same initiative roll. Unless it is `summoned`, it is an animal companion. */
    companion: z.boolean().optional(),
    /** It leaves when the battle ends. */
    summoned: z.object({ as: z.enum(["summons", "minion", "thralls"]), mook: z.boolean() }).optional(),
    /** Added to the numbers that are worked out, which then still rise with the level. `baseHp` is multiplied by it. */
    adjustments: z
      .object({
        baseHp: adjustment,
        hp: adjustment,
        ac: adjustment,
        pd: adjustment,
        md: adjustment,
        initiative: adjustment,
        recoveries: adjustment,
      })
      .optional(),
    powers: z.array(powerSchema).max(40).default([]),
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
    gear: z.array(gearSchema).max(200).default([]),
    potions: z.object({ adventurer: count, champion: count, epic: count, iconic: count }).prefault({}),
  })
  .superRefine(({ powers, talents }, context) => checkNames({ powers, talents }, context));
export type ArchmageSheet = z.infer<typeof sheetSchema>;
export type ArchmageSheetData = z.input<typeof sheetSchema>;
export type BuiltSheet = ArchmageSheet & { build: Build };
