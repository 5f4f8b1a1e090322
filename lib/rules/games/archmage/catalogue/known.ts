import { CLASSES, HP_MULTIPLIERS, RACES } from "@/content/archmage/tables";
import type { RaceName } from "@/content/archmage/tables";
import { keysOf, merged } from "@/lib/json";
import { memoized } from "@/lib/memoized";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { aimingModifier, hpLevelOf, modifierOf, tierNumber } from "../characters/modifiers";
import type { ArchmageSheet, Build, Gear } from "../characters/sheet";
import type { Entry, FeatEntry } from "./entries";
import { ENTRIES, entryById, entryCalled, FEATS, isTrigger, plainName, TIER_LEVELS } from "./entries";
import type { Numbers } from "./formulas";
import { numberOf } from "./formulas";
import type { Bonus, Formula, Moment, Patch, Rule, Stat, Trigger } from "./vocabulary";

// From a sheet's choices to its rules, with every level, feat and option applied.

export interface Known {
  entry: Entry;
  /** The level whose row it uses. */
  slot: number;
  feats: FeatEntry[];
  options: string[];
  /** With everything applied. */
  data: Patch;
  summary: string;
  bonuses: KnownBonus[];
  triggers: KnownTrigger[];
  /** What the players must apply themselves. */
  left: string[];
  numbers: Numbers;
}

export interface KnownBonus extends Bonus {
  known: Known;
}

export interface KnownTrigger extends Trigger {
  /** The entry's id and the rule's key. */
  key: string;
  name: string;
  known: Known;
}

export interface Powers {
  known: Known[];
  bonuses: Partial<Record<Stat, KnownBonus[]>>;
  triggers: Partial<Record<Moment, KnownTrigger[]>>;
  byKey: Map<string, KnownTrigger>;
}

interface Choice {
  entry: Entry;
  slot: number;
  options: string[];
}

/** Rules that all have the same fields in the same order are much quicker for V8 to read, in a forecast. */
const ONE_SHAPE: object = Object.fromEntries(
  "stat amount type on name if unless while for words usage uses spare recharge pool cost counter group worth now natural alsoSpends free kept action offer ends aim attack check reroll nudge bonuses do else key"
    .split(" ")
    .map((field) => [field, undefined]),
);

/** A sheet that was not built from the catalogue has only its magic items. */
export const powersOf = memoized((sheet: ArchmageSheet): Powers => {
  const known = [...(sheet.build ? knownBy(sheet, sheet.build) : []), ...itemsInUse(sheet)];
  const powers: Powers = { known, bonuses: {}, triggers: {}, byKey: new Map() };
  for (const { bonuses, triggers } of known) {
    for (const bonus of bonuses) for (const stat of [bonus.stat].flat()) (powers.bonuses[stat] ??= []).push(bonus);
    for (const trigger of triggers) {
      (powers.triggers[trigger.on] ??= []).push(trigger);
      powers.byKey.set(trigger.key, trigger);
    }
  }
  return powers;
});

export function drawsOnCatalogue(sheet: ArchmageSheet): boolean {
  return sheet.build !== undefined || (sheet.gear.length > 0 && powersOf(sheet).known.length > 0);
}

function itemsInUse(sheet: ArchmageSheet): Known[] {
  return sheet.gear.flatMap((gear) => (gear.magic && gear.equipped ? knownItem(gear, sheet) : []));
}

/** Each item that is carried is an entry of its own, so that two of a kind, or a renamed copy, have their own uses. */
export function knownItem({ name, text, magic }: Gear, sheet?: ArchmageSheet): Known {
  const { id, tier, options, count, quirk, recharge } = magic!;
  const original = entryById.get(id)!;
  const entry = {
    ...original,
    id: `${id}+${plainName(name)}`,
    name,
    quirk: quirk || original.quirk,
    text: [original.text, text].filter(Boolean).join(" ") || undefined,
  };
  const numbers = { ...(sheet && numbersOf(sheet)), carried: count };
  const known = compiled({ entry, slot: TIER_LEVELS[tier], options }, [], numbers, [], []);
  for (const trigger of known.triggers) if (recharge && trigger.usage === "recharge") trigger.recharge = recharge;
  return known;
}

/** The sum of the bonuses to a stat that hold whatever happens. */
export function sheetBonus(sheet: ArchmageSheet, stat: Stat): number {
  const bonuses = powersOf(sheet).bonuses[stat]?.filter(isConstant) ?? [];
  return bonuses.reduce((sum, { amount = 1, known }) => sum + numberOf(amount, known.numbers), 0);
}

export function isConstant(bonus: Bonus): boolean {
  return !bonus.if && !bonus.while && !bonus.for;
}

/** The highest level of spell or power that this level reaches. */
export function highestSlot(level: number): number {
  return level - 1 + (level % 2);
}

/** The level at which a spell in this slot is cast. */
export function castAt(sheet: ArchmageSheet, entry: Entry, slot: number): number {
  const lends = lendingTo(sheet);
  return lends?.class === entry.class ? slot - lends.lower : slot;
}

export function lendingTo(sheet: ArchmageSheet): Entry["lends"] {
  return ENTRIES.find((entry) => entry.lends && entry.class === sheet.class)?.lends;
}

/** An entry as it stands in the book, for nobody in particular. */
export function knownAlone(entry: Entry, slot = entry.level, options: string[] = []): Known {
  return compiled({ entry, slot, options }, [], {}, [], []);
}

function knownBy(sheet: ArchmageSheet, build: Build): Known[] {
  const feats = FEATS.filter(({ id }) => build.feats.includes(id));
  const race = raceOf(sheet);
  const isGiven = (entry: Entry): boolean =>
    entry.kind === "racial"
      ? race !== null && entry.races?.includes(race) === true
      : entry.kind === "feature"
        ? entry.class === null
          ? build.twoWeapons
          : entry.class === sheet.class
        : entry.kind === "feat" && feats.some((feat) => feat.entry === entry);
  const choices: Choice[] = [];
  const choose = (entry: Entry, slot: number | undefined): void => {
    if (choices.some((other) => other.entry === entry)) return;
    const own = build.picks.find(({ id }) => id === entry.id);
    const level =
      entry.kind === "spell"
        ? own?.slot
          ? castAt(sheet, entry, own.slot)
          : (slot ?? highestSlot(sheet.level))
        : sheet.level;
    const choice = { entry, slot: level, options: own?.options ?? [] };
    choices.push(choice);
    const granted = patchesOf(choice, feats).flatMap(({ grants = [] }) => grants);
    for (const each of granted.map((name) => entryCalled(name, entry.class)))
      if (each.kind !== "spell" || each.level <= level) choose(each, highestSlot(level));
  };
  for (const entry of ENTRIES) if (isGiven(entry)) choose(entry, undefined);
  for (const { id } of build.picks) if (entryById.has(id)) choose(entryById.get(id)!, undefined);

  const all = choices.flatMap((choice) => patchesOf(choice, feats));
  const swaps = all.flatMap((patch) => patch.swaps ?? []);
  const numbers = numbersOf(sheet);
  return choices.map((choice) =>
    compiled(
      choice,
      feats,
      isShot(choice.entry) ? { ...numbers, ...armsOf(sheet, "ranged") } : numbers,
      all.flatMap(({ changes }) => changes?.[choice.entry.name] ?? []),
      swaps,
    ),
  );
}

function patchesOf({ entry, slot, options }: Choice, feats: FeatEntry[]): Patch[] {
  return [
    entry,
    ...Object.entries(entry.levels ?? {}).flatMap(([level, patch]) => (Number(level) <= slot ? patch : [])),
    ...Object.entries(entry.options ?? {}).flatMap(([name, patch]) => (options.includes(name) ? patch : [])),
    ...feats.flatMap((each) => (each.entry === entry ? each.feat : [])),
  ];
}

function compiled(choice: Choice, allFeats: FeatEntry[], numbers: Numbers, changes: Patch[], swaps: Swap[]): Known {
  const { entry, slot, options } = choice;
  const patches = [...patchesOf(choice, allFeats), ...changes];
  const data = patches.reduce((sofar, patch) => merged(sofar, patch) as Patch, {});
  if (data.chooseMore) data.choose! += data.chooseMore;
  const isItem = entry.kind === "item";
  const row = Math.max(0, isItem ? tierNumber(slot) - tierNumber(entry.level) : Math.floor((slot - entry.level) / 2));
  const withValues = (text: string): string =>
    text.replace(/\$(\w+)/g, (_, name: string) => {
      const value = name === "name" ? JSON.stringify(entry.name).slice(1, -1) : data.values?.[name];
      if (value === undefined) throw new Error(`${entry.name} has no value for $${name}.`);
      return String(Array.isArray(value) ? (value[row] ?? value.at(-1)) : value);
    });
  const filled = withValues(JSON.stringify(data.rules ?? {}));

  const known: Known = {
    ...{ entry, slot, options, data, bonuses: [], triggers: [] },
    summary: withValues(entry.summary ?? ""),
    feats: allFeats.filter((feat) => feat.entry === entry),
    left: patches.flatMap((patch) => patch.left ?? []),
    numbers: {
      ...swapped(
        numbers,
        entry,
        swaps.filter(({ onlyDamage }) => !onlyDamage),
      ),
      slot,
      ...(isItem && { plus: tierNumber(slot) }),
    },
  };
  const inDamage = swaps.find((swap) => swap.onlyDamage && entry.kind === "spell" && swap.in.includes(entry.class!));
  // The seeded test plays every entry, and so checks that each patched rule is complete.
  for (const [key, rule] of Object.entries<Rule | null>(JSON.parse(filled))) {
    if (rule === null) continue;
    if (!isTrigger(rule)) known.bonuses.push({ ...ONE_SHAPE, ...rule, known });
    else known.triggers.push({ ...ONE_SHAPE, name: entry.name, ...rule, key: `${entry.id}/${key}`, known });
  }

  if (inDamage)
    for (const { attack } of known.triggers)
      if (attack) {
        const swap = (formula: Formula): string => String(formula).replace(inDamage.from[0]!, inDamage.to);
        attack.damage &&= swap(attack.damage);
        for (const step of attack.then ?? []) if (step.kind === "ongoing") step.amount = swap(step.amount);
      }
  return known;
}

type Swap = NonNullable<Patch["swaps"]>;

function swapped(numbers: Numbers, entry: Entry, swaps: Swap[]): Numbers {
  const better = swaps
    .filter((swap) => entry.class !== null && swap.in.includes(entry.class))
    .flatMap(({ from, to }) =>
      from.map((ability) => [ability, Math.max(Number(numbers[ability]), Number(numbers[to]))]),
    );
  return { ...numbers, ...Object.fromEntries(better) };
}

export function numbersOf(sheet: ArchmageSheet): Numbers {
  const modifiers = ABILITIES.map((ability) => [ability, modifierOf(sheet, ability)] as const);
  return {
    ...Object.fromEntries(modifiers),
    best: Math.max(...modifiers.map(([, modifier]) => modifier)),
    level: sheet.level,
    tier: tierNumber(sheet.level),
    baseHp: sheet.class ? CLASSES[sheet.class].hp : 0,
    die: sheet.melee.die,
    rangedDie: sheet.ranged.die,
    hpTimes: HP_MULTIPLIERS[hpLevelOf(sheet) - 1]!,
    ...armsOf(sheet, "melee"),
  };
}

function isShot({ rules = {} }: Entry): boolean {
  return Object.values(rules).some((rule) => isTrigger(rule) && rule.attack?.range === "ranged");
}

/** `weapon` is a die for each level, and `aim` and `might` are the modifiers in the basic attack's roll and its damage. */
function armsOf(sheet: ArchmageSheet, held: "melee" | "ranged"): Numbers {
  return {
    weapon: `${sheet.level}d${sheet[held].die}`,
    aim: aimingModifier(sheet, held),
    might: modifierOf(sheet, sheet[held].ability),
  };
}

/** The race that the sheet's words name, if the catalogue has it. */
export function raceOf({ race }: Pick<ArchmageSheet, "race">): RaceName | null {
  const typed = plainName(race);
  return keysOf(RACES).find((name) => [name, ...RACES[name].also].some((each) => plainName(each) === typed)) ?? null;
}
