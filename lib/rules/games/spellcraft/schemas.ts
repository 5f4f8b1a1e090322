import { z } from "zod";
import { REACTIONS, WANDERERS } from "@/content/spellcraft/house-tables";
import { MAGIC_ITEMS } from "@/content/spellcraft/magic-items";
import { DELIVERIES, KINDS, SIZES, SPECIALS } from "@/content/spellcraft/specials";
import { SPELLS } from "@/content/spellcraft/spells";
import { ALIGNMENTS, ARMORS, CLASSES, MELEE_MATRIX, MISSILES, RACES } from "@/content/spellcraft/tables";
import { keysOf } from "@/lib/json";
import { creatureBlock } from "@/lib/rules/modules/creature-powers/schema";
import { bonus, characterSheet, dice, hitPoints, name, prose, score, text } from "@/lib/rules/engine/schemas";
import { carriedDevices } from "../../modules/traps-and-devices/carried";

export type Weapon = keyof typeof MELEE_MATRIX | keyof typeof MISSILES;

export const WEAPONS: Weapon[] = [...keysOf(MELEE_MATRIX), ...keysOf(MISSILES)];
export const MOST_WEAPONS = 20;
export const CLASS_NAMES = keysOf(CLASSES);
export const RACE_NAMES = keysOf(RACES);
export const ARMOR_NAMES = keysOf(ARMORS);

/** Higher is heavier. Past 8, the excess becomes a penalty to attackers. */
export const armorClass = z.int().min(1).max(20);
export const level = z.int().min(1).max(30);
const count = z.int().min(0).max(1_000_000_000);
const optional = (schema: z.ZodInt): z.ZodDefault<z.ZodNullable<z.ZodInt>> => schema.nullable().default(null);

const blow = z.object({
  name,
  /** The row of the matrix. */
  weapon: z.enum(WEAPONS),
  /** Null for as many as a warrior with these hit dice has. */
  count: optional(z.int().min(1).max(20)),
  /** With no count, it has one attack for so many hit dice, or part of that. */
  hitDiceEach: z.int().min(1).max(10).optional(),
  damage: dice.default(""),
  delivers: z.array(z.enum(keysOf(DELIVERIES))).default([]),
  /** Anything else that a hit does. It is shown, and not applied. */
  onHit: text(500).default(""),
});

const special = z.object({
  name: z.enum(keysOf(SPECIALS)),
  amount: optional(z.int().min(0).max(999)),
  dice: dice.default(""),
  detail: text(200).toLowerCase().default(""),
});

export type Special = z.infer<typeof special>;

const tally = optional(z.int().min(0).max(20));
const heads = z.int().min(1).max(1000).default(1);

export const monsterSchema = creatureBlock.extend({
  hd: level,
  hdPips: bonus.default(0),
  ac: armorClass,
  /** Taken from every roll to hit it. */
  penalty: z.int().min(0).max(20).default(0),
  size: z.enum(SIZES).default("medium"),
  alignment: z.enum(ALIGNMENTS).default("unaligned"),
  kinds: z.array(z.enum(KINDS)).default([]),
  /** In feet a round. */
  move: z.number().min(0).max(9999).nullable().default(null),
  appearing: z
    .object({ least: heads, most: heads })
    .refine(({ least, most }) => least <= most, { path: ["most"], message: "This cannot be below the least." })
    .prefault({}),
  /** Alternatives: it uses one in a round. */
  routines: z
    .array(z.object({ name, blows: z.array(blow).min(1).max(10) }))
    .max(10)
    .default([]),
  specials: z.array(special).max(30).default([]),
  treasureType: optional(z.int().min(1).max(9)),
  /** With no base, it comes from the hit dice and the number of abilities in each category. */
  xp: z
    .object({
      base: optional(count),
      perHp: optional(z.int().min(0).max(99)),
      first: tally,
      second: tally,
      third: tally,
    })
    .prefault({}),
});

export type Monster = z.infer<typeof monsterSchema>;
export type MonsterData = z.input<typeof monsterSchema>;

const ability = score.default(11);
const abilities = z.object({
  str: ability,
  dex: ability,
  con: ability,
  int: ability,
  wis: ability,
  cha: ability,
});

const spell = z.enum(keysOf(SPELLS));

const item = z.object({
  item: z.enum(keysOf(MAGIC_ITEMS)),
  /** Null for the item's usual. On a scroll of a spell from another book, it is the spell's level. */
  bonus: optional(z.int().min(0).max(20)),
  weapon: z.enum(["", ...WEAPONS]).default(""),
  /** A scroll's, wand's or potion's spell, or a bane weapon's foe. */
  detail: text(80).default(""),
  charges: optional(z.int().min(0).max(999)),
  equipped: z.boolean().default(true),
});

export type Item = z.infer<typeof item>;

export const sheetSchema = characterSheet.extend({
  devices: carriedDevices,
  class: z.enum(CLASS_NAMES).default("warrior"),
  race: z.enum(RACE_NAMES).default("human"),
  alignment: z.enum(ALIGNMENTS).default("unaligned"),
  level: level.default(1),
  xp: count.default(0),
  hp: hitPoints.nullable().default(null),
  abilities: abilities.prefault({}),
  /** Empty on a paper sheet that keeps its armor class to itself. */
  armor: z.enum(["", ...ARMOR_NAMES]).default(""),
  shield: z.boolean().default(false),
  magicArmor: z.int().min(0).max(10).default(0),
  weapons: z
    .array(z.object({ weapon: z.enum(WEAPONS), name: text(80).default(""), bonus: bonus.default(0) }))
    .max(MOST_WEAPONS)
    .default([]),
  mastery: z.enum(["", "mounted", ...WEAPONS]).default(""),
  spellbook: z.array(spell).default([]),
  memorised: z.array(z.object({ spell })).max(60).default([]),
  items: z.array(item).max(100).default([]),
  pack: z
    .array(z.object({ name, count: count.default(1) }))
    .max(200)
    .default([]),
  overrides: z
    .object({
      ac: optional(armorClass),
      attacks: optional(z.int().min(1).max(20)),
      pips: optional(bonus),
      move: optional(z.int().min(0).max(999)),
      nextLevelXp: optional(count),
      firstLevelSpells: tally,
      secondLevelSpells: tally,
      /** Added to every thief skill. */
      skills: optional(bonus),
    })
    .prefault({}),
  gear: prose,
  /** Beyond those of its race. */
  languages: text(200).optional(),
});

export type SpellcraftSheet = z.infer<typeof sheetSchema>;
export type SpellcraftSheetData = z.input<typeof sheetSchema>;

export const notebookSchema = z.strictObject({
  /** A check is rolled after this many turns, and never at 0. */
  checkEvery: z.int().min(0).max(144).default(2),
  chanceIn6: z.int().min(0).max(6).default(1),
  /** With no number, the creature's own number appearing is rolled. */
  wanderers: z
    .array(z.object({ creature: name, number: dice.default("") }))
    .max(100)
    .default(WANDERERS),
  reactions: z
    .array(z.object({ upTo: z.int().min(-20).max(40), text: text(200).min(1) }))
    .min(1)
    .max(30)
    .default(REACTIONS),
});

export type Notebook = z.infer<typeof notebookSchema>;
