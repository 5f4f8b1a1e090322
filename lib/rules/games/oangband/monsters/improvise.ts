import { z } from "zod";
import { checked } from "@/lib/refusal";
import type { Keys } from "@/lib/rules/engine/ruleset";
import { ABILITIES, dice, hitPoints, readKeys, typed } from "@/lib/rules/engine/schemas";
import { monsterSchema } from "./monster";
import type { Monster } from "./monster";
import { sheetSchema } from "../characters/sheet";
import type { OangbandSheet } from "../characters/sheet";

/** An ordinary monster of this level. The source has no such table, so these follow our own creatures. */
export function usualMonster(level: number): { hp: number; ac: number; blows: number; damage: number } {
  return {
    hp: 4 + 3 * level + Math.round((level * level) / 3),
    ac: 10 + Math.round(1.5 * level),
    blows: Math.min(4, 1 + Math.floor(level / 8)),
    damage: 3 + Math.floor(level / 2),
  };
}

const shared = {
  hp: typed(hitPoints),
  ac: typed(z.int()),
  level: typed(z.int().min(0).max(127)),
  speed: typed(z.int()),
  mana: typed(z.int()),
};

export function improviseMonster(name: string, words: Keys, flags: { mook: boolean; mindless: boolean }): Monster {
  const {
    damage,
    blows,
    level = 1,
    ...given
  } = readKeys({ ...shared, damage: dice.optional(), blows: typed(z.int().min(0).max(4)) }, words);
  const usual = usualMonster(level);
  return checked(monsterSchema, {
    name,
    ...flags,
    level,
    hp: usual.hp,
    ac: usual.ac,
    experience: 2 * level,
    ...given,
    blows: Array.from({ length: blows ?? usual.blows }, () => ({ dice: damage ?? `1d${2 * usual.damage - 1}` })),
  });
}

export function improviseSheet(words: Keys): OangbandSheet {
  const [word, skill] = [z.string().toLowerCase().optional(), typed(z.int())];
  const stats = { str: word, dex: word, con: word, int: word, wis: word, cha: word };
  const keys = readKeys(
    {
      ...shared,
      ...stats,
      class: word,
      race: word,
      save: skill,
      melee: skill,
      missile: skill,
      device: skill,
      blows: skill,
      damage: word,
    },
    words,
  );
  const { level = 1, hp, ac = 10 + level, save, speed, mana, race, melee, missile, device, blows } = keys;
  return checked(sheetSchema, {
    level,
    hp,
    ac,
    save,
    speed,
    mana,
    race,
    class: keys.class,
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, keys[ability]])),
    typed: { melee, missile, device, blows },
    weapons: [{ name: "Long sword", dice: keys.damage }],
  });
}
