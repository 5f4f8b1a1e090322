import {
  ABILITY_LEVELS,
  ADVANCEMENT,
  BACKGROUND_POINTS,
  ICON_POINTS,
  POINT_BUY,
  TOP_LEVEL,
} from "@/content/archmage/advancement";
import type { Tier } from "@/content/archmage/tables";
import type { Ability } from "@/lib/rules/engine/schemas";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import type { Entry, FeatEntry } from "../catalogue/entries";
import { ENTRIES, entryById, FEATS } from "../catalogue/entries";
import { highestSlot, lendingTo, powersOf, raceOf, sheetBonus } from "../catalogue/known";
import { tierNumber } from "../characters/modifiers";
import type { ArchmageSheet, BuiltSheet } from "../characters/sheet";
import type { ADVANCES } from "../characters/sheet";

// How much a character may choose, and from what.

/** One list to choose from, such as talents or level 3 spells. */
export interface Allowance {
  key: string;
  /** Such as "talents". */
  noun: string;
  count: number;
  slot?: number;
  candidates: Entry[];
  chosen: Entry[];
}

const advanced = ({ advances }: ArchmageSheet, advance: (typeof ADVANCES)[number]): number =>
  advances.filter((each) => each === advance).length;

/** The level that counts for this piece, which an incremental advance takes from the next one. */
export function levelFor(sheet: ArchmageSheet, advance: (typeof ADVANCES)[number]): number {
  return Math.min(TOP_LEVEL, sheet.level + Math.sign(advanced(sheet, advance)));
}

function slotsAt(counts: string, level: number): number[] {
  const highestFirst = counts.split(" ")[level - 1]!.split("/").reverse();
  return highestFirst.flatMap((count, index) => Array<number>(Number(count)).fill(highestSlot(level) - 2 * index));
}

/** The highest first. Each advance in powers brings one slot of the next level's. */
export function spellSlots(sheet: ArchmageSheet): number[] {
  const counts =
    powersOf(sheet).known.find(({ data }) => data.slots)?.data.slots ?? (sheet.class && ADVANCEMENT[sheet.class].slots);
  if (!counts) return [];
  const [now, next] = [slotsAt(counts, sheet.level), slotsAt(counts, levelFor(sheet, "power"))];
  for (let left = advanced(sheet, "power"); left > 0; left--) {
    const index = next.findIndex((slot, place) => slot !== now[place]);
    if (index >= 0) now[index] = next[index]!;
  }
  const extra = sheetBonus(sheet, "spellSlots");
  return extra < 0 ? now.slice(-extra) : [...Array<number>(extra).fill(now[0]!), ...now];
}

export function allowancesOf(sheet: BuiltSheet): Allowance[] {
  if (!sheet.class) return [];
  const { talentsAt = [], powers } = ADVANCEMENT[sheet.class];
  const picks = sheet.build.picks.map(({ id, slot }) => ({ entry: entryById.get(id)!, slot }));
  const offered = (kind: Entry["kind"], classes: (string | null)[], level: number): Entry[] =>
    ENTRIES.filter(
      (entry) => entry.kind === kind && !entry.granted && classes.includes(entry.class) && entry.level <= level,
    );
  const own = (kind: Entry["kind"], level: number): Pick<Allowance, "candidates" | "chosen"> => ({
    candidates: offered(kind, [sheet.class], level),
    chosen: picks.flatMap(({ entry }) => (entry.kind === kind && entry.class === sheet.class ? entry : [])),
  });
  const [talentLevel, powerLevel] = [levelFor(sheet, "talent"), levelFor(sheet, "power")];
  const talentLists = powersOf(sheet).known.filter(({ data }) => data.chooses);
  /** Those that this talent opens. One that is left over from a dropped talent is listed with the class's own. */
  const powersFor = (talent: string | undefined): Pick<Allowance, "candidates" | "chosen"> => {
    const { candidates, chosen } = own("power", powerLevel);
    const listOf = ({ needs }: Entry): string | undefined =>
      talentLists.find(({ entry }) => entry.name === needs)?.entry.name;
    return {
      candidates: candidates.filter(({ needs }) => needs === talent),
      chosen: chosen.filter((entry) => listOf(entry) === talent),
    };
  };
  const slots = spellSlots(sheet);
  const lends = lendingTo(sheet);
  const slotLevels = [...new Set([...slots, ...picks.flatMap(({ slot }) => slot ?? [])])].sort((a, b) => b - a);
  const all: Allowance[] = [
    {
      key: "talents",
      noun: "talents",
      count: 3 + talentsAt.filter((at) => at <= talentLevel).length + sheetBonus(sheet, "talents"),
      ...own("talent", talentLevel),
    },
    {
      key: "powers",
      noun: powers?.noun ?? "powers",
      count: powers ? powers.known[powerLevel - 1]! + sheetBonus(sheet, "powersKnown") : 0,
      ...powersFor(undefined),
    },
    ...talentLists.map(({ entry, data: { chooses } }) => ({
      key: entry.id,
      noun: chooses!.noun,
      count: chooses!.known[powerLevel - 1]!,
      ...powersFor(entry.name),
    })),
    ...slotLevels.map((slot) => ({
      ...{
        key: `slot${slot}`,
        noun: `level ${slot} spells`,
        slot,
        count: slots.filter((each) => each === slot).length,
      },
      candidates: [
        ...offered("spell", [sheet.class], slot),
        ...(lends ? offered("spell", [lends.class], slot - lends.lower) : []),
      ],
      chosen: picks.flatMap((pick) => (pick.slot === slot ? pick.entry : [])),
    })),
    ...powersOf(sheet).known.flatMap(({ entry: lender, data: { borrows } }) => {
      if (!borrows) return [];
      const isBorrowed = ({ entry, slot }: (typeof picks)[number]): boolean =>
        !slot && entry.kind === borrows.kind && borrows.classes.includes(entry.class!);
      const [candidates, chosen] = [
        offered(borrows.kind, borrows.classes, sheet.level),
        picks.filter(isBorrowed).map(({ entry }) => entry),
      ];
      return { key: lender.id, noun: `${borrows.kind}s for ${lender.name}`, count: borrows.count, candidates, chosen };
    }),
  ];
  return all.filter(({ candidates, chosen }) => candidates.length + chosen.length > 0);
}

/** By tier. A lower feat can always take a higher one's place. */
export function featCounts(sheet: ArchmageSheet): Record<Tier, number> {
  const level = levelFor(sheet, "feat");
  return {
    adventurer: Math.min(level, 4) + sheetBonus(sheet, "feats"),
    champion: Math.max(0, Math.min(level - 4, 3)),
    epic: Math.max(0, level - 7),
  };
}

export function featsAllowed(sheet: ArchmageSheet): number {
  return Object.values(featCounts(sheet)).reduce((sum, count) => sum + count);
}

export function knows(sheet: ArchmageSheet, name: string): boolean {
  return powersOf(sheet).known.some(({ entry }) => entry.name === name);
}

/** Those of what it knows, and the general ones, up to its tier. */
export function featsOnOffer(sheet: BuiltSheet): FeatEntry[] {
  const known = powersOf(sheet).known.map(({ entry }) => entry);
  const isOpen = (entry: Entry): boolean =>
    entry.kind === "feat"
      ? (!entry.races || entry.races.includes(raceOf(sheet)!)) &&
        (!entry.needs || knows(sheet, entry.needs)) &&
        [null, sheet.class].includes(entry.class)
      : known.includes(entry);
  return FEATS.filter(
    ({ id, entry, tier }) => sheet.build.feats.includes(id) || (isOpen(entry) && featCounts(sheet)[tier] > 0),
  );
}

export function raisesDue(sheet: BuiltSheet): number {
  return (
    3 * ABILITY_LEVELS.filter((at) => at > sheet.build.scoresFinalAt && at <= levelFor(sheet, "ability scores")).length
  );
}

export function storyPoints(sheet: ArchmageSheet): Record<"backgrounds" | "icons", { spent: number; allowed: number }> {
  const spent = (all: { points: number }[]): number => all.reduce((sum, { points }) => sum + points, 0);
  return {
    backgrounds: { spent: spent(sheet.backgrounds), allowed: BACKGROUND_POINTS + sheetBonus(sheet, "backgrounds") },
    icons: {
      spent: spent(sheet.icons),
      allowed: ICON_POINTS - 1 + tierNumber(levelFor(sheet, "icon relationship")) + sheetBonus(sheet, "iconPoints"),
    },
  };
}

/** Without what race, class and levels have added. */
export function baseScore({ abilities, build }: BuiltSheet, ability: Ability): number {
  const bonuses =
    [build.raceBonus, build.classBonus, build.secondClassBonus].filter((each) => each === ability).length * 2;
  return abilities[ability] - bonuses - build.raises.filter((each) => each === ability).length;
}

export function costOf(score: number): number {
  return POINT_BUY.costs[Math.max(0, score - POINT_BUY.lowest)] ?? Infinity;
}

export function pointsSpent(sheet: BuiltSheet): number {
  return ABILITIES.reduce((sum, ability) => sum + costOf(baseScore(sheet, ability)), 0);
}
