import { z } from "zod";
import { POINT_BUY, TOP_LEVEL } from "@/content/archmage/advancement";
import { ARMORS, RACES } from "@/content/archmage/tables";
import { MELEE_WEAPONS, RANGED_WEAPONS } from "@/content/archmage/weapons";
import { seededDice } from "@/lib/dice/source";
import { isFields, keysOf, merged } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { rollScores } from "@/lib/rules/games/ability-scores";
import type { Entry } from "../catalogue/entries";
import { entryById, featById } from "../catalogue/entries";
import { powersOf } from "../catalogue/known";
import type { BuiltSheet } from "../characters/sheet";
import { ADVANCES, CLASS_NAMES, sheetSchema } from "../characters/sheet";
import { withMeleeWeapon, withRangedWeapon } from "../characters/weapons";
import { baseScore } from "./allowances";
import {
  asBuilt,
  atLevel,
  SCORE_BONUSES,
  withBaseScore,
  withBonus,
  withBuild,
  withClass,
  withEntry,
  withFeat,
  withoutEntry,
  withRaise,
} from "./changes";
import { readyMade, withScores } from "./picking";
import { STEPS } from "./steps";

// An action is a verb and its words, such as "take wizard/fireball 5", or else the fields of a form.

type Change = (sheet: BuiltSheet, words: string[]) => BuiltSheet;

const unknown = (said: string | undefined): never => refuse(`The builder has no choice called "${said}".`);
const among = <Word extends string>(all: readonly Word[], said: string | undefined): Word =>
  all.find((each) => each === said) ?? unknown(said);
const entryIn = (id = ""): Entry => entryById.get(id) ?? unknown(id);
const whole = (said: string | undefined, least: number, most: number): number =>
  checked(z.coerce.number().int().min(least).max(most), said);

const CHANGES: Record<string, Change> = {
  level: (sheet, [level]) => atLevel(sheet, whole(level, 1, TOP_LEVEL)),
  class: (sheet, words) => withClass(sheet, among(CLASS_NAMES, words.join(" "))),
  race(sheet, words) {
    const race = among(keysOf(RACES), words.join(" "));
    const { raceBonus } = sheet.build;
    return withBonus(
      { ...sheet, race },
      "raceBonus",
      raceBonus && RACES[race].abilities.includes(raceBonus) ? raceBonus : "",
    );
  },
  score(sheet, [said, by]) {
    const ability = among(ABILITIES, said);
    const [least, most] = sheet.build.scoresFinalAt > 0 ? [1, 30] : [sheet.build.rolled ? 3 : POINT_BUY.lowest, 18];
    return withBaseScore(sheet, ability, Math.max(least, Math.min(most, baseScore(sheet, ability) + whole(by, -1, 1))));
  },
  points: (sheet) =>
    sheet.build.rolled ? withScores(withBuild(sheet, { rolled: false }), Array<number>(6).fill(10)) : sheet,
  // The screen adds a seed, so that the same actions always give the same sheet.
  roll: (sheet, [seed = ""]) =>
    withScores(withBuild(sheet, { rolled: true }), Object.values(rollScores(seededDice(seed)))),
  bonus: (sheet, [from, ability]) => withBonus(sheet, among(SCORE_BONUSES, from), among(ABILITIES, ability)),
  raise(sheet, [said, count]) {
    const ability = among(ABILITIES, said);
    const by = Math.sign(whole(count, 0, 9) - sheet.build.raises.filter((each) => each === ability).length);
    return by === 0 ? sheet : withRaise(sheet, ability, by > 0 ? 1 : -1);
  },
  take: (sheet, [id, slot]) => withEntry(sheet, entryIn(id), slot ? whole(slot, 1, 9) : undefined),
  drop: (sheet, [id]) => withoutEntry(sheet, entryIn(id)),
  option(sheet, [id, index, state]) {
    const entry = entryIn(id);
    const known = powersOf(sheet).known.find((each) => each.entry === entry);
    const name = Object.keys(entry.options ?? {})[Number(index)] ?? unknown(index);
    const others = (known?.options ?? []).filter((each) => each !== name);
    // The oldest choice gives way.
    return known
      ? withEntry(sheet, entry, undefined, state === "on" ? [...others, name].slice(-known.data.choose!) : others)
      : sheet;
  },
  feat: (sheet, [id = "", state]) => withFeat(sheet, (featById.get(id) ?? unknown(id)).id, state === "on"),
  armor: (sheet, [armor]) => ({ ...sheet, armor: among(ARMORS, armor) }),
  hand: (sheet, [held]) => withBuild({ ...sheet, shield: held === "shield" }, { twoWeapons: held === "weapon" }),
  fights: (sheet, [ability]) => withBuild(sheet, { fightsWith: among(["str", "dex"] as const, ability) }),
  melee: (sheet, words) => withMeleeWeapon(sheet, among(keysOf(MELEE_WEAPONS), words.join(" "))),
  ranged: (sheet, words) => withRangedWeapon(sheet, among(keysOf(RANGED_WEAPONS), words.join(" "))),
  advance(sheet, [index, count]) {
    const name = ADVANCES[Number(index)] ?? unknown(index);
    return {
      ...sheet,
      advances: [
        ...sheet.advances.filter((each) => each !== name),
        ...Array<typeof name>(whole(count, 0, 12)).fill(name),
      ],
    };
  },
  pick: (sheet, [key]) => (STEPS.find((step) => step.key === key)?.pick ?? unknown(key))(sheet),
  ready: (sheet) => readyMade(sheet.class ? sheet : refuse("Choose a class first.")),
};

/** Going back from dice to points brings back the scores that were bought. */
export function afterActions(start: BuiltSheet, actions: (string | object)[]): BuiltSheet {
  let bought: BuiltSheet | undefined;
  return actions.reduce<BuiltSheet>((sheet, action) => {
    const next = withDruidsArm(afterAction(sheet, action));
    if (!sheet.build.rolled) bought = sheet;
    else if (bought && !next.build.rolled)
      return ABILITIES.reduce((now, ability) => withBaseScore(now, ability, baseScore(bought!, ability)), next);
    return next;
  }, start);
}

/** Whether a druid fights by Strength or Dexterity follows their choice, or else their scores. */
function withDruidsArm(sheet: BuiltSheet): BuiltSheet {
  if (sheet.class !== "druid" || !sheet.build.melee) return sheet;
  return { ...sheet, melee: { ...sheet.melee, ability: withMeleeWeapon(sheet, sheet.build.melee).melee.ability } };
}

export function afterAction(sheet: BuiltSheet, action: string | object): BuiltSheet {
  if (typeof action !== "string") return withFields(sheet, action);
  const [verb = "", ...words] = action.trim().split(" ");
  return (Object.hasOwn(CHANGES, verb) ? CHANGES[verb]! : unknown(verb))(sheet, words);
}

/** A row that has no name yet is left out, so that adding one is no fault. */
function withFields(sheet: BuiltSheet, fields: object): BuiltSheet {
  const named = Object.entries(fields).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.filter((row) => !isFields(row) || row.name) : value,
  ]);
  return asBuilt(checked(sheetSchema, merged(sheet, Object.fromEntries(named)), ["sheet"]));
}
