import { z } from "zod";
import { DIRE_FEATURES, FEAR_THRESHOLDS, LEVELLING_MULTIPLIERS } from "@/content/archmage/tables";

import { oddsInPlay } from "@/lib/dice/mean";
import { checked, refuse } from "@/lib/refusal";
import { MAX_HP } from "@/lib/rules/engine/schemas";
import { MAX_MONSTER_LEVEL } from "./monster";
import type { Monster } from "./monster";
import type { AttackEffect, PlainEffect } from "../effect-schema";

const MOST_LEVELS = LEVELLING_MULTIPLIERS.length - 1;

/** Negative levels divide by the same multipliers. */
export function levelled(current: Monster, levels: number): Monster {
  const { original: kept, ...printed } = current;
  const original = kept ?? printed;
  const added = current.level + levels - original.level;
  const level = original.level + added;
  if (Math.abs(added) > MOST_LEVELS)
    refuse(`The levelling table goes ${MOST_LEVELS} levels from the original, no further.`);
  if (level < 0 || level > MAX_MONSTER_LEVEL)
    refuse(`A monster's level runs from 0 to ${MAX_MONSTER_LEVEL}, not ${level}.`);

  const factor = LEVELLING_MULTIPLIERS[Math.abs(added)]! ** Math.sign(added);
  const times = (amount: number): number =>
    Math.min(MAX_HP, Math.max(Math.min(amount, 1), Math.round(amount * factor)));
  const onTable = original.fear === FEAR_THRESHOLDS[original.level] ? FEAR_THRESHOLDS[level] : undefined;
  const scaled = withAmounts(original, (amount) => (isFixed(amount) ? String(times(Number(amount))) : amount));
  return {
    ...scaled,
    attacks: scaled.attacks.map((attack) => ({ ...attack, bonus: attack.bonus + added })),
    level,
    hp: times(original.hp),
    initiative: original.initiative + added,
    ac: Math.max(0, original.ac + added),
    pd: Math.max(0, original.pd + added),
    md: Math.max(0, original.md + added),
    fear: original.fear && (onTable ?? times(original.fear)),
    diceScale: original.diceScale * factor,
    dire: current.dire,
    original,
  };
}

/** A fifth of the hit points, fixed damage, and no group abilities. */
export function asMooks(monster: Monster): Monster {
  if (monster.mook) refuse(`${monster.name} is a mook already.`);
  const average = (amount: string): string =>
    String(Math.max(0, Math.round(oddsInPlay(amount).mean * monster.diceScale)));
  const fixed = withAmounts(withoutOriginal(monster), (amount) => (isFixed(amount) ? amount : average(amount)));
  return {
    ...fixed,
    mook: true,
    hp: Math.max(1, Math.round(monster.hp / 5)),
    diceScale: 1,
    attacks: fixed.attacks.map((attack) => (attack.usage === "group" ? { ...attack, usage: "triggered" } : attack)),
    traits: fixed.traits.filter(({ usage }) => usage !== "group"),
  };
}

const choicesSchema = z.object({
  levels: z.int().min(-MOST_LEVELS).max(MOST_LEVELS).nullish(),
  dire: z.array(z.enum(DIRE_FEATURES)).default([]),
  mooks: z.boolean().default(false),
});

export function variantOf(monster: Monster, input: unknown): Monster {
  const { levels, dire, mooks } = checked(choicesSchema, input);
  const changed = {
    ...withoutOriginal(levelled(monster, levels ?? 0)),
    dire: [...new Set([...monster.dire, ...dire])],
  };
  return mooks ? asMooks(changed) : changed;
}

function withoutOriginal(monster: Monster): Monster {
  const copy = { ...monster };
  delete copy.original;
  return copy;
}

function isFixed(amount: string): boolean {
  return /^\d+$/.test(amount);
}

/** Changes every amount of damage or healing. */
function withAmounts(monster: Monster, change: (amount: string) => string): Monster {
  const { regeneration } = monster;
  const inEffect = (effect: PlainEffect): PlainEffect =>
    "amount" in effect && effect.kind !== "slow" ? { ...effect, amount: change(effect.amount) } : effect;
  const inEffects = (effects: AttackEffect[]): AttackEffect[] =>
    effects.map((effect) =>
      effect.kind === "save"
        ? { ...effect, effects: effect.effects.map(inEffect) }
        : effect.kind === "choice"
          ? { ...effect, options: effect.options.map((option) => ({ effects: option.effects.map(inEffect) })) }
          : inEffect(effect),
    );
  return {
    ...monster,
    attacks: monster.attacks.map((attack) => ({
      ...attack,
      damage: attack.damage && change(attack.damage),
      miss: attack.miss && change(attack.miss),
      effects: inEffects(attack.effects),
      lines: attack.lines.map((line) => ({
        ...line,
        effects: inEffects(line.effects),
        // Its words would still give the old amounts.
        text: line.effects.some((effect) => "amount" in effect) ? "" : line.text,
      })),
    })),
    traits: monster.traits.map((trait) => ({ ...trait, effects: inEffects(trait.effects) })),
    ...(regeneration?.amount && {
      regeneration: { ...regeneration, amount: Number(change(String(regeneration.amount))) },
    }),
  };
}
