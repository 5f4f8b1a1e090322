import { z } from "zod";
import { BASELINE, STRENGTH_FACTORS, STRENGTHS } from "@/content/archmage/tables";
import type { Strength } from "@/content/archmage/tables";
import { keysOf } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import type { Keys } from "@/lib/rules/engine/ruleset";
import { bonus, dice, hitPoints, readKeys, typed } from "@/lib/rules/engine/schemas";
import { CLASS_KEYS, sheetOfClass } from "../building/lines";
import { defence, monsterSchema, ROLES } from "./monster";
import type { Monster, MonsterData } from "./monster";
import { sheetSchema } from "../characters/sheet";
import type { ArchmageSheet } from "../characters/sheet";

type AttackData = Partial<NonNullable<MonsterData["attacks"]>[number]>;

const shared = {
  hp: typed(hitPoints),
  ac: typed(defence),
  pd: typed(defence),
  md: typed(defence),
  init: typed(bonus),
  attack: typed(bonus),
  damage: dice.optional(),
};

export function baseline(level: number, strength: Strength, mook: boolean): { hp: number; damage: number } {
  const tabled = !mook && (strength === "double" || strength === "triple");
  const row = BASELINE[mook ? "mook" : tabled ? strength : "normal"];
  const factor = tabled ? 1 : STRENGTH_FACTORS[strength];
  return { hp: Math.round(row.hp[level]! * factor), damage: Math.round(row.damage[level]! * factor) };
}

/** Roles leave the numbers alone. Each gives the attack a habit, so that the monster plays its part. */
const HABITS: Record<(typeof ROLES)[number], AttackData> = {
  archer: { name: "Shot", range: "ranged" },
  blocker: { lines: [{ faces: "even", effects: [{ kind: "condition", names: ["stuck"], duration: "end-target" }] }] },
  caster: { name: "Spell", range: "ranged", spell: true, defence: "pd" },
  leader: {
    lines: [
      {
        faces: "even",
        effects: [{ kind: "modifier", subject: "allies", stat: "attacks", bonus: 1, duration: "start-source" }],
      },
    ],
  },
  spoiler: { lines: [{ faces: "16+", effects: [{ kind: "condition", names: ["dazed"] }] }] },
  troop: {},
  wrecker: { critRange: 2 },
};

/** An instant monster: whatever the keys leave out comes from the baseline for its level and strength. */
export function improviseMonster(name: string, words: Keys, flags: { mook: boolean; mindless: boolean }): Monster {
  const keys = readKeys(
    {
      ...shared,
      level: typed(z.int().min(0).max(14)),
      fear: typed(hitPoints),
      strength: z.enum(STRENGTHS).optional(),
      role: z.enum([...ROLES, "mook"]).optional(),
    },
    words,
  );
  const { level = 1, strength = "normal" } = keys;
  const mook = flags.mook || keys.role === "mook";
  const role = keys.role === "mook" ? "troop" : (keys.role ?? "troop");
  const usual = baseline(level, strength, mook);
  const [pd, md] = role === "caster" ? [10, 14] : [14, 10];
  return checked(monsterSchema, {
    name,
    mook,
    mindless: flags.mindless,
    level,
    role,
    strength,
    type: "",
    hp: keys.hp ?? usual.hp,
    ac: keys.ac ?? level + 16,
    pd: keys.pd ?? level + pd,
    md: keys.md ?? level + md,
    initiative: keys.init ?? level + 2,
    fear: keys.fear ?? null,
    attacks: [
      { name: "Attack", ...HABITS[role], bonus: keys.attack ?? level + 5, damage: keys.damage || String(usual.damage) },
    ],
  });
}

export function improviseSheet(words: Keys): ArchmageSheet {
  const keys = readKeys(
    {
      ...shared,
      level: typed(z.int().min(1).max(10)),
      recoveries: typed(z.int().min(0).max(30)),
      recovery: dice.optional(),
      ...CLASS_KEYS,
    },
    words,
  );
  const { level = 1 } = keys;
  if (keys.class) {
    const { hp, ac, pd, md, init: initiative, recoveries, recovery, attack: meleeAttack, damage: meleeDamage } = keys;
    const overrides = { hp, ac, pd, md, initiative, recoveries, recovery, meleeAttack, meleeDamage };
    return checked(sheetSchema, { ...sheetOfClass(keys.class, level, keys), overrides });
  }
  const stray = keysOf(CLASS_KEYS).find((key) => key in words);
  if (stray) refuse(`${stray} needs a class, as in: pc Ada class=fighter.`);
  return checked(sheetSchema, {
    level,
    melee: { name: "Attack" },
    overrides: {
      hp: keys.hp ?? baseline(level, "normal", false).hp,
      ac: keys.ac ?? level + 15,
      pd: keys.pd ?? level + 12,
      md: keys.md ?? level + 11,
      initiative: keys.init ?? level + 1,
      recoveries: keys.recoveries ?? null,
      recovery: keys.recovery ?? "",
      meleeAttack: keys.attack ?? level + 4,
      meleeDamage: keys.damage || `${level}d8+3`,
    },
  });
}
