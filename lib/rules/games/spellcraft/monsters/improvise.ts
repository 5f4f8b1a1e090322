import { z } from "zod";
import { elemental } from "@/content/spellcraft/families";
import { CLASSES } from "@/content/spellcraft/tables";
import { checked, refuse } from "@/lib/refusal";
import { capitalised } from "@/lib/words";
import type { Keys } from "@/lib/rules/engine/ruleset";
import { ABILITIES, hitPoints, readKeys, score, typed } from "@/lib/rules/engine/schemas";
import { weaponNamed } from "../combat/attack-matrix";
import { armorClass, CLASS_NAMES, level, monsterSchema, RACE_NAMES, sheetSchema } from "../schemas";
import type { Monster, SpellcraftSheet } from "../schemas";

/** About what the book's own monsters have. */
export const HP_PER_DIE = 4;

const shared = {
  hp: typed(hitPoints),
  hd: z.string().optional(),
  ac: typed(armorClass),
  weapon: z.string().optional(),
};
const lowered = z.string().toLowerCase();

export function improviseMonster(name: string, words: Keys, flags: { mook: boolean; mindless: boolean }): Monster {
  const keys = readKeys(shared, words);
  const [hd, hdPips] = hitDiceIn(keys.hd ?? "1");
  const weapon = weaponNamed(keys.weapon ?? "short sword");
  const called = capitalised(weapon);
  const hp = keys.hp ?? Math.max(1, hd * HP_PER_DIE + hdPips);
  return checked(monsterSchema, {
    name,
    ...flags,
    hd,
    hdPips,
    hp,
    ac: keys.ac ?? 3,
    kinds: ["humanoid"],
    routines: [{ name: called, blows: [{ name: called, weapon }] }],
  });
}

export function improviseSheet(words: Keys): SpellcraftSheet {
  const ability = typed(score);
  const scores = { str: ability, dex: ability, con: ability, int: ability, wis: ability, cha: ability };
  const keys = readKeys(
    {
      ...shared,
      level: typed(level),
      class: lowered.pipe(z.enum(CLASS_NAMES)).optional(),
      race: lowered.pipe(z.enum(RACE_NAMES)).optional(),
      ...scores,
    },
    words,
  );
  const { class: calling = "warrior", race } = keys;
  const rank = keys.level ?? hitDiceIn(keys.hd ?? "1")[0];
  const { hitDice, hitPips } = CLASSES[calling][Math.min(rank, 3) - 1]!;
  return checked(sheetSchema, {
    class: calling,
    race,
    level: rank,
    hp: keys.hp ?? (hitDice + Math.max(0, rank - 3)) * HP_PER_DIE + hitPips,
    abilities: Object.fromEntries(ABILITIES.map((each) => [each, keys[each]])),
    weapons: [{ weapon: weaponNamed(keys.weapon ?? "long sword") }],
    overrides: { ac: keys.ac ?? 3 },
  });
}

/** A tougher or weaker one of its kind. Its experience then comes from the table, and an elemental takes its class. */
export function withHitDice(monster: Monster, choices: unknown): Monster {
  const hd = checked(z.object({ hd: level.nullish() }), choices).hd ?? monster.hd;
  if (hd === monster.hd) return monster;
  const element =
    monster.kinds.includes("elemental") && monster.specials.find(({ name }) => name === "elemental mastery")?.detail;
  if (element)
    return hd <= 10
      ? monsterSchema.parse(elemental(element, hd))
      : refuse("The book's elementals go up to 10 hit dice.");
  return {
    ...monster,
    hd,
    hp: Math.max(1, hd * HP_PER_DIE + monster.hdPips),
    xp: { ...monster.xp, base: null, perHp: null },
  };
}

function hitDiceIn(text: string): [dice: number, pips: number] {
  const [, dice, pips] = /^([1-9]\d?)([+-]\d\d?)?$/.exec(text) ?? refuse("Give hit dice as in hd=2 or hd=4+5.");
  return [Number(dice), Number(pips ?? 0)];
}
