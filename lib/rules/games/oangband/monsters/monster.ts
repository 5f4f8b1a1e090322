import { z } from "zod";
import { creatureBlock } from "@/lib/rules/modules/creature-powers/schema";
import { dice, text } from "@/lib/rules/engine/schemas";

/** A flag's name is the game's, in lower case. Those that change nothing here are only shown. */
const flags = z.array(text(40).toLowerCase().min(1)).max(80).default([]);

export const BLOW_METHODS = [
  "hit",
  "touch",
  "punch",
  "kick",
  "claw",
  "bite",
  "sting",
  "butt",
  "crush",
  "engulf",
  "crawl",
  "drool",
  "spit",
  "gaze",
  "wail",
  "spore",
  "beg",
  "insult",
  "sneer",
  "moan",
  "trade",
] as const;
export const BLOW_EFFECTS = [
  "",
  "attack",
  "poison",
  "disenchant",
  "drain charges",
  "steal gold",
  "steal items",
  "eat food",
  "absorb light",
  "acid",
  "electrify",
  "burn",
  "freeze",
  "blind",
  "confuse",
  "terrify",
  "paralyse",
  "reduce str",
  "reduce int",
  "reduce wis",
  "reduce dex",
  "reduce con",
  "reduce cha",
  "reduce all",
  "shatter",
  "experience 10",
  "experience 20",
  "experience 40",
  "experience 80",
] as const;

const blow = z.object({
  method: z.enum(BLOW_METHODS).default("hit"),
  effect: z.enum(BLOW_EFFECTS).default("attack"),
  dice: dice.default(""),
});
export type MonsterBlow = z.infer<typeof blow>;

export const monsterSchema = creatureBlock.extend({
  level: z.int().min(0).max(127),
  /** 0 is normal, and +10 is twice as fast. */
  speed: z.int().min(-50).max(99).default(0),
  ac: z.int().min(0).max(999),
  /** Rolled for each one as it arrives. Empty, it has exactly `hp`. */
  hitDice: dice.default(""),
  experience: z.int().min(0).max(1_000_000_000).default(0),
  mana: z.int().min(0).max(9999).default(0),
  blows: z.array(blow).max(4).default([]),
  /** Such as evil, undead, animal, im_fire, hurt_lite, no_sleep and unique. */
  flags,
  /** Such as brth_fire, bolt_cold, ball_pois, arrow, boulder and lash. */
  ranged: flags,
  /** It uses one of those on one turn in this many. */
  castsOneIn: z.int().min(1).max(100).default(5),
  spellPower: z.int().min(1).max(999).default(1),
  /** Its index in the file that it was imported from. */
  index: z.int().min(0).nullable().default(null),
});

export type Monster = z.infer<typeof monsterSchema>;
export type MonsterData = z.input<typeof monsterSchema>;
