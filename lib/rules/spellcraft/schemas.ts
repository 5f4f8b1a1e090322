import { z } from "zod";
import { ARMORS, CLASSES, MELEE_MATRIX, MISSILES, RACES } from "@/content/spellcraft/tables";
import { bonus, dice, hitPoints, name, prose, score, statBlock, text } from "../schemas";

export type Weapon = keyof typeof MELEE_MATRIX | keyof typeof MISSILES;

const keysOf = <T extends object>(table: T): (keyof T)[] => Object.keys(table) as (keyof T)[];
export const WEAPONS: Weapon[] = [...keysOf(MELEE_MATRIX), ...keysOf(MISSILES)];
export const CLASS_NAMES = keysOf(CLASSES);
export const RACE_NAMES = keysOf(RACES);
export const ARMOR_NAMES = keysOf(ARMORS);

/** Higher is heavier. Past 8, the excess becomes a penalty to attackers. */
export const armorClass = z.int().min(1).max(20);
export const hitDice = z.int().min(1).max(30);
export const level = z.int().min(1).max(30);

const blow = z.object({
  name,
  /** The row of the matrix. */
  weapon: z.enum(WEAPONS),
  /** Null for as many as a warrior with these hit dice has. */
  count: z.int().min(1).max(20).nullable().default(null),
  damage: dice.default(""),
  /** What else a hit does. It is shown, and not applied. */
  onHit: text(500).default(""),
});

export const monsterSchema = statBlock.extend({
  hd: hitDice,
  hdPips: bonus.default(0),
  ac: armorClass,
  /** Taken from every roll to hit it. */
  penalty: z.int().min(0).max(20).default(0),
  move: text(80).default(""),
  /** Alternatives: it uses one in a round. */
  routines: z
    .array(z.object({ name, blows: z.array(blow).min(1).max(10) }))
    .max(10)
    .default([]),
  specials: text(1000).default(""),
  treasureType: z.int().min(1).max(9).nullable().default(null),
});
export type Monster = z.infer<typeof monsterSchema>;
export type MonsterData = z.input<typeof monsterSchema>;

const ability = score.default(11);

export const sheetSchema = z.strictObject({
  class: z.enum(CLASS_NAMES).default("warrior"),
  race: z.enum(RACE_NAMES).default("human"),
  level: level.default(1),
  hp: hitPoints.nullable().default(null),
  abilities: z
    .object({ str: ability, dex: ability, con: ability, int: ability, wis: ability, cha: ability })
    .prefault({}),
  /** Empty on a paper sheet that keeps its armor class to itself. */
  armor: z.enum(["", ...ARMOR_NAMES]).default(""),
  shield: z.boolean().default(false),
  magicArmor: z.int().min(0).max(10).default(0),
  weapons: z
    .array(z.object({ weapon: z.enum(WEAPONS), name: text(80).default(""), bonus: bonus.default(0) }))
    .max(20)
    .default([]),
  overrides: z
    .object({
      ac: armorClass.nullable().default(null),
      attacks: z.int().min(1).max(20).nullable().default(null),
      pips: bonus.nullable().default(null),
    })
    .prefault({}),
  coins: z.int().min(0).max(1_000_000_000).default(0),
  gear: prose,
});
export type SpellcraftSheet = z.infer<typeof sheetSchema>;
export type SpellcraftSheetData = z.input<typeof sheetSchema>;
