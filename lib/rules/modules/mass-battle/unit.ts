import { z } from "zod";
import {
  BASE_MORALE,
  COLUMNS,
  MORALE_BY_ARMOR,
  MORALE_BY_FIGURES,
  MORALE_BY_HIT_DICE,
  MORALE_BY_TROOPS,
  POISON_SHIFTS,
  RANKS_BEHIND,
  RATIO_ADJUSTMENTS,
  RATIOS,
} from "@/content/mass-battle/tables";
import { keysOf } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { listed } from "@/lib/words";
import type { Keys, Ruleset } from "@/lib/rules/engine/ruleset";
import type { StatBlock } from "@/lib/rules/engine/state";
import type { Powered } from "@/lib/rules/modules/creature-powers/schema";
import { dice, statBlock, text } from "@/lib/rules/engine/schemas";
import { rowFor } from "@/lib/rules/engine/tables";
import { adapterOf } from "../../engine/modules";

export const MASS_BATTLE = "mass-battle";
export const MOST_FIGURES = 999;

/** One of a creature's attacks: `count` dice of a column, shifted by its plus or minus. */
export interface Damage {
  count: number;
  column: number;
  shift: number;
}

/** "1d4/1d4/1d8+1" is two claws and a bite. Null if a die has no column. */
export function damageIn(said: string): Damage[] | null {
  const attacks = said.split(/[/,]/).map((part) => {
    const [, count, sides, shift] = /^\s*(\d{0,2})d(\d{1,2})\s*([+-]\d{1,2})?\s*$/i.exec(part) ?? [];
    return { count: Number(count || 1), column: COLUMNS.indexOf(Number(sides)), shift: Number(shift ?? 0) };
  });
  return attacks.every(({ column }) => column >= 0) ? attacks : null;
}

export interface Quirk {
  when: string;
  stat: "hit" | "ac" | "damage";
  amount: number;
}

/** "daylight: hit -1; giants: ac -4". Null if it does not read. */
export function quirksIn(said: string): Quirk[] | null {
  const parts = said
    .split(";")
    .filter((part) => part.trim())
    .map((part) => /^\s*([a-z][a-z-]*):?\s+(hit|ac|damage)\s*([+-]\d{1,2})\s*$/i.exec(part));
  if (parts.includes(null)) return null;
  return parts.map((part) => ({
    when: part![1]!.toLowerCase(),
    stat: part![2]!.toLowerCase() as Quirk["stat"],
    amount: Number(part![3]),
  }));
}

const flag = z.boolean().default(false);
const oneOf = <const Value extends string>(...values: Value[]): z.ZodDefault<z.ZodType<Value | "">> =>
  z.enum(["", ...values]).default("" as never);
const optional = (schema: z.ZodInt): z.ZodDefault<z.ZodNullable<z.ZodInt>> => schema.nullable().default(null);
const rating = z.int().min(-20).max(60);

/** What a `unit` line can say. A number that is null is worked out from the rest. */
export const unitKeys = z.strictObject({
  figures: optional(z.int().min(1).max(MOST_FIGURES)),
  heads: optional(
    z
      .int()
      .min(1)
      .max(MOST_FIGURES * 10),
  ),
  hd: z.number().min(0.25).max(99).default(1),
  /** Lower is better. */
  ac: z.int().min(-10).max(10).default(7),
  thac0: optional(rating),
  ar: optional(rating),
  damage: text(100)
    .refine(
      (said) => damageIn(said) !== null,
      `Give dice such as 1d8, 2d6+1 or 1d4/1d4/1d8. The table has d${COLUMNS.join(", d")}.`,
    )
    .default("1d6"),
  morale: optional(z.int().min(0).max(30)),
  save: optional(z.int().min(2).max(20)),
  troops: z.enum(keysOf(MORALE_BY_TROOPS)).default("regular"),
  reach: z.enum(keysOf(RANKS_BEHIND)).default("sword"),
  individual: flag,
  mounted: flag,
  demihuman: flag,
  special: flag,
  exceptional: flag,
  wits: oneOf("low", "high"),
  temper: oneOf("chaotic", "lawful"),
  /** The commander's. */
  cha: z.int().min(1).max(25).default(10),
  level: z.int().min(0).max(40).default(1),
  fighter: flag,
  arms: oneOf("silver", "magic"),
  needs: oneOf("silver", "magic"),
  poison: oneOf(...keysOf(POISON_SHIFTS), "paralysing"),
  paralyses: oneOf("touch", "only"),
  drains: flag,
  undead: flag,
  mindless: flag,
  regenerates: flag,
  fear: oneOf("ordinary", "great", "illusion", "divine"),
  breath: dice.default(""),
  draconian: oneOf("baaz", "bozak", "kapak", "sivak"),
  quirks: text(300)
    .refine((said) => quirksIn(said) !== null, "Give each as in: daylight: hit -1; giants: ac -4.")
    .default(""),
});

/** Its `hp` is the figures that it began with. */
export const unitSchema = statBlock.extend(unitKeys.shape);
export type Unit = z.infer<typeof unitSchema>;

/** Reads the words of a line over what the unit has already. A key alone, or `yes`, sets a flag. */
export function unitFrom(name: string, keys: Keys, was?: Unit): Unit {
  const unknown = Object.keys(keys).find((key) => !Object.hasOwn(unitKeys.shape, key));
  if (unknown) refuse(`A unit has no "${unknown}". Its keys are ${listed(Object.keys(unitKeys.shape))}.`);
  const usual = unitKeys.parse({});
  const values = Object.entries(keys).map(([key, said]) => [key, valueOf(usual[key as keyof typeof usual], said)]);
  const unit = checked(unitSchema, { ...was, name, hp: 1, ...Object.fromEntries(values) });
  const hp = unit.individual
    ? 1
    : (unit.figures ?? (unit.heads ? Math.max(1, Math.round(unit.heads / perFigure(unit))) : 12));
  return hp <= MOST_FIGURES ? { ...unit, hp } : refuse(`A unit has at most ${MOST_FIGURES} figures.`, "too-large");
}

function valueOf(usual: unknown, said: string): unknown {
  if (typeof usual === "boolean") return /^(?:yes|no|)$/i.test(said) ? said.toLowerCase() !== "no" : said;
  if (typeof usual === "string") return said.toLowerCase();
  const [, dice, pips] = /^(\d+)([+-]\d+)$/.exec(said) ?? [];
  // Hit dice such as 6+6 count as one more, and 4+1 as a little over 4.
  if (dice) return Number(pips) > 3 ? Number(dice) + 1 : Number(dice) + Math.sign(Number(pips)) / 100;
  return said === "" ? null : /^[+-]?\d*\.?\d+$/.test(said) ? Number(said) : said;
}

export function perFigure({ individual, hd }: Unit): number {
  return individual ? 1 : rowFor(RATIOS, hd).perFigure;
}

export function hitDiceOf({ hd }: Unit): number {
  return Math.round(hd * 4) / 4;
}

export function hitDicePerFigure(unit: Unit): number {
  return hitDiceOf(unit) * perFigure(unit);
}

export function headsOf(unit: Unit): number {
  return unit.individual ? 1 : unit.figures === null && unit.heads ? unit.heads : unit.hp * perFigure(unit);
}

/** With no THAC0 given, ours is 20 less the hit dice. */
export function attackRating(unit: Unit): number {
  return unit.ar ?? (unit.thac0 ?? Math.max(7, 20 - Math.floor(hitDiceOf(unit)))) + RATIO_ADJUSTMENTS[perFigure(unit)]!;
}

/** On a d20. Ours, since the abilities' text leaves saves to the creature's own description. */
export function saveOf(unit: Unit): number {
  return unit.save ?? Math.max(4, 17 - Math.floor(hitDiceOf(unit)));
}

export function moraleRating(unit: Unit): number {
  const assets = [unit.demihuman, unit.special, unit.exceptional, unit.arms === "magic", unit.mounted].filter(
    Boolean,
  ).length;
  const tabled =
    rowFor(MORALE_BY_HIT_DICE, unit.hd).amount +
    rowFor(MORALE_BY_FIGURES, unit.hp).amount +
    rowFor(MORALE_BY_ARMOR, unit.ac).amount;
  return unit.morale ?? BASE_MORALE + tabled + MORALE_BY_TROOPS[unit.troops] + assets;
}

export function disciplineOf(unit: Unit): number {
  return unit.troops === "berserker"
    ? 0
    : moraleRating(unit) + { "": 0, low: -1, high: 1 }[unit.wits] + { "": 0, chaotic: -1, lawful: 1 }[unit.temper];
}

/** In table inches. */
export function commandRadius({ cha, level, fighter }: Unit): number {
  return (cha + level) / 2 + (fighter ? 3 : 0);
}

/** A head count of a bestiary's creature as one unit.  */
export function mustered(rules: Ruleset, block: StatBlock, heads: number, keys: Keys = {}): Unit {
  const breath = (block as Powered).powers.find((power) => power.kind === "breath");
  const own = {
    ...adapterOf(rules).muster(block),
    ...(breath && { breath: breath.damage }),
    ...(block.mindless && { mindless: "" }),
    ...(heads === 1 && { individual: "" }),
  };
  return unitFrom(block.name, { ...own, heads: String(heads), ...keys });
}
