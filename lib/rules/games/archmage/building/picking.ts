import type { Advancement } from "@/content/archmage/advancement";
import { ADVANCEMENT, MOST_IN_ONE_BACKGROUND, POINT_BUY } from "@/content/archmage/advancement";
import { RACES, TIERS } from "@/content/archmage/tables";
import type { Ability } from "@/lib/rules/engine/schemas";
import type { Entry, FeatEntry } from "../catalogue/entries";
import { automationOf, featById } from "../catalogue/entries";
import { powersOf, raceOf } from "../catalogue/known";
import type { BuiltSheet } from "../characters/sheet";
import { isTwoHanded, withMeleeWeapon, withRangedWeapon } from "../characters/weapons";
import { adviceOnFeat, adviceOnFeatCounts } from "./advice";
import { allowancesOf, featsAllowed, featsOnOffer, knows, pointsSpent, raisesDue, storyPoints } from "./allowances";
import type { Allowance } from "./allowances";
import { withBaseScore, withBonus, withBuild, withEntry, withFeat, withRaise } from "./changes";

// Pick for me. Each of these fills what is empty, and leaves what has been chosen.

/** 28 points, from the most useful ability to the least. */
const SPREAD = [16, 14, 14, 12, 10, 8];
const ICONS = ["The Crown", "The Old Forest", "The Hidden Court"];

const planOf = (sheet: BuiltSheet): Advancement => ADVANCEMENT[sheet.class || "fighter"];

export function pickRace(sheet: BuiltSheet): BuiltSheet {
  return sheet.race ? sheet : { ...sheet, race: planOf(sheet).race };
}

/** The highest goes to the most useful. */
export function withScores(sheet: BuiltSheet, scores: number[]): BuiltSheet {
  const sorted = scores.toSorted((a, b) => b - a);
  return planOf(sheet).abilities.reduce(
    (built, ability, index) => withBaseScore(built, ability, sorted[index]!),
    sheet,
  );
}

export function pickScores(given: BuiltSheet): BuiltSheet {
  const { abilities, raises } = planOf(given);
  let sheet = given;
  if (sheet.build.scoresFinalAt === 0) {
    if (!sheet.build.rolled && pointsSpent(sheet) !== POINT_BUY.points) sheet = withScores(sheet, SPREAD);
    const ofRace = RACES[raceOf(sheet) ?? "human"].abilities;
    // The pair that raises the most useful abilities.
    const pairs = raises.flatMap((own) =>
      ofRace.filter((other) => other !== own).map((other) => [own, other] as const),
    );
    const worth = (pair: readonly Ability[]): number =>
      pair.reduce((sum, ability) => sum + 2 ** -abilities.indexOf(ability), 0);
    const { classBonus, raceBonus } = sheet.build;
    const open = pairs.filter(([own, other]) => [own, ""].includes(classBonus) && [other, ""].includes(raceBonus));
    const [own, other] = (open.length > 0 ? open : pairs).toSorted((a, b) => worth(b) - worth(a))[0]!;
    sheet = withBonus(withBonus(sheet, "classBonus", own), "raceBonus", other);
    const second = abilities.find((ability) => raises.includes(ability) && ability !== own && ability !== other);
    if (planOf(sheet).raisesTwo && !sheet.build.secondClassBonus) sheet = withBonus(sheet, "secondClassBonus", second!);
  }
  const due = raisesDue(sheet);
  for (const ability of abilities)
    while (sheet.build.raises.length < due && sheet.build.raises.filter((each) => each === ability).length < due / 3)
      sheet = withRaise(sheet, ability, 1);
  return sheet;
}

/** The class's favourites, and then what is wholly automated and of the highest level. */
function rankOf(sheet: BuiltSheet, entry: Entry): number {
  const place = planOf(sheet).favoured.indexOf(entry.name);
  const isOwn = entry.class === sheet.class;
  return place >= 0 && isOwn
    ? place
    : 100 +
        40 * Number(!isOwn) +
        20 * Number(entry.peaceful ?? false) +
        10 * Number(automationOf(entry) !== "whole") -
        entry.level;
}

export function pickEntries(given: BuiltSheet, isWanted: (list: Allowance) => boolean): BuiltSheet {
  for (let sheet = given; ;) {
    const known = powersOf(sheet).known.map(({ entry }) => entry);
    const isOpen = ({ needs, excludes, name }: Entry): boolean =>
      !known.some((entry) => entry.name === name || entry.name === excludes) && (!needs || knows(sheet, needs));
    const list = allowancesOf(sheet).find(
      (each) => isWanted(each) && each.chosen.length < each.count && each.candidates.some(isOpen),
    );
    if (!list) return sheet;
    const [best] = list.candidates.filter(isOpen).sort((a, b) => rankOf(sheet, a) - rankOf(sheet, b));
    sheet = withEntry(sheet, best!, list.slot);
  }
}

export function pickFeats(given: BuiltSheet): BuiltSheet {
  const known = powersOf(given).known.map(({ entry }) => entry);
  let sheet = withBuild(given, { feats: given.build.feats.filter((id) => known.includes(featById.get(id)!.entry)) });
  while (sheet.build.feats.length < featsAllowed(sheet)) {
    const now = sheet;
    const rank = ({ entry, feat, tier }: FeatEntry): number =>
      rankOf(now, entry) + 1000 * Number(automationOf(feat) !== "whole") - 20 * TIERS.indexOf(tier);
    const isLegal = (feat: FeatEntry): boolean =>
      !now.build.feats.includes(feat.id) &&
      !adviceOnFeat(now, feat) &&
      adviceOnFeatCounts(withFeat(now, feat.id, true)).length === 0;
    const best = featsOnOffer(now)
      .sort((a, b) => rank(a) - rank(b))
      .find(isLegal);
    if (!best) break;
    sheet = withFeat(now, best.id, true);
  }
  return sheet;
}

/** Spends the points that are left, on new ones. */
function spread<Row extends { name: string; points: number }>(
  rows: Row[],
  fresh: Row[],
  allowed: number,
  most: number,
): Row[] {
  let left = allowed - rows.reduce((sum, { points }) => sum + points, 0);
  const added = fresh
    .filter(({ name }) => !rows.some((row) => row.name === name))
    .flatMap((row) => {
      const points = Math.max(0, Math.min(left, most));
      left -= points;
      return points > 0 ? { ...row, points } : [];
    });
  return [...rows, ...added];
}

export function pickStory(sheet: BuiltSheet): BuiltSheet {
  const { backgrounds, icons } = storyPoints(sheet);
  const trades = [...planOf(sheet).backgrounds, "Traveller", "Student of old books"].map((name) => ({
    name,
    points: 0,
  }));
  return {
    ...sheet,
    backgrounds: spread(sheet.backgrounds, trades, backgrounds.allowed, MOST_IN_ONE_BACKGROUND),
    icons: spread(
      sheet.icons,
      ICONS.map((name) => ({ name, relationship: "positive" as const, points: 0 })),
      icons.allowed,
      2,
    ),
  };
}

export function pickGear(sheet: BuiltSheet): BuiltSheet {
  const { melee, ranged, shield = false } = planOf(sheet);
  const armed = withRangedWeapon(withMeleeWeapon(sheet, sheet.build.melee || melee), sheet.build.ranged || ranged);
  return { ...armed, shield: shield && !isTwoHanded(armed) && !armed.build.twoWeapons, coins: sheet.coins || 25 };
}

export function readyMade(sheet: BuiltSheet): BuiltSheet {
  return pickStory(pickFeats(pickEntries(pickGear(pickScores(pickRace(sheet))), () => true)));
}
