import { ADVANCEMENT, BACKGROUND_POINTS, MOST_IN_ONE_BACKGROUND, POINT_BUY } from "@/content/archmage/advancement";
import { RACES, TIERS } from "@/content/archmage/tables";
import { ABILITIES } from "@/lib/rules/engine/schemas";
import { capitalised, listed, signed } from "@/lib/words";
import type { Entry, FeatEntry } from "../catalogue/entries";
import { entryById, featById, featName, FEATS, TIER_LEVELS } from "../catalogue/entries";
import { powersOf, raceOf } from "../catalogue/known";
import { burdenOf } from "../characters/derive";
import type { BuiltSheet } from "../characters/sheet";
import { isTwoHanded } from "../characters/weapons";
import { allowancesOf, featCounts, knows, pointsSpent, raisesDue, storyPoints } from "./allowances";
import type { Allowance } from "./allowances";

// What the rules would not allow. None of it blocks anything.

export function adviceOnEntry(sheet: BuiltSheet, entry: Entry): string {
  const list = allowancesOf(sheet).find(({ chosen }) => chosen.includes(entry));
  if (entry.needs && !knows(sheet, entry.needs)) return `${entry.name} needs ${entry.needs}.`;
  if (entry.excludes && knows(sheet, entry.excludes)) return `${entry.name} cannot be taken with ${entry.excludes}.`;
  if (list?.candidates.includes(entry)) return "";
  if (entry.granted) return `${entry.name} is not chosen, and comes with something else.`;
  if (entry.class !== sheet.class && !list?.candidates.some((other) => other.class === entry.class))
    return `${entry.name} is the ${entry.class ?? "race"}’s.`;
  return list?.slot
    ? `${entry.name} does not fit a level ${list.slot} slot.`
    : `${entry.name} is for level ${entry.level} and above.`;
}

export function adviceOnFeat(sheet: BuiltSheet, feat: FeatEntry): string {
  const { entry, tier } = feat;
  const lower = FEATS.find(
    (other) =>
      other.entry === entry && TIER_LEVELS[other.tier] < TIER_LEVELS[tier] && !sheet.build.feats.includes(other.id),
  );
  if (entry.kind !== "feat" && !powersOf(sheet).known.some((known) => known.entry === entry))
    return `${featName(feat)} needs ${entry.name} itself.`;
  if (entry.needs && !knows(sheet, entry.needs)) return `${featName(feat)} needs ${entry.needs}.`;
  if (entry.kind === "feat" && entry.races && !entry.races.includes(raceOf(sheet)!))
    return `${entry.name} is for a ${listed(entry.races, "or")}.`;
  if (featCounts(sheet)[tier] === 0) return `${capitalised(tier)} feats begin at level ${TIER_LEVELS[tier]}.`;
  return lower ? `${featName(feat)} needs the ${lower.tier} feat first.` : "";
}

export function adviceOnCounts(lists: Allowance[]): string[] {
  return lists.flatMap(({ noun, count, chosen }) =>
    chosen.length > count ? `That is ${chosen.length} ${noun}, and the rules allow ${count}.` : [],
  );
}

export function adviceOnFeatCounts(sheet: BuiltSheet): string[] {
  const allowed = featCounts(sheet);
  return TIERS.flatMap((tier, index) => {
    const from = TIERS.slice(index);
    const taken = sheet.build.feats.filter((id) => from.includes(featById.get(id)!.tier)).length;
    const most = from.reduce((sum, each) => sum + allowed[each], 0);
    return taken > most && most > 0
      ? `That is ${taken} feats${index > 0 ? ` of ${tier} tier or above` : ""}, and the rules allow ${most}.`
      : [];
  });
}

export function adviceOnScores(sheet: BuiltSheet): string[] {
  const { raceBonus, classBonus, secondClassBonus, raises, rolled, scoresFinalAt } = sheet.build;
  const race = raceOf(sheet);
  const spent = pointsSpent(sheet);
  const overRaised = ABILITIES.find(
    (ability) => raises.filter((each) => each === ability).length > raisesDue(sheet) / 3,
  );
  return [
    !rolled &&
      scoresFinalAt === 0 &&
      spent > POINT_BUY.points &&
      `That costs ${spent} points, and you have ${POINT_BUY.points}.`,
    raceBonus !== "" &&
      [classBonus, secondClassBonus].includes(raceBonus) &&
      "Race and class cannot raise the same ability.",
    classBonus !== "" && classBonus === secondClassBonus && "The class raises two different abilities.",
    race &&
      raceBonus &&
      !RACES[race].abilities.includes(raceBonus) &&
      `A ${race} does not raise ${capitalised(raceBonus)}.`,
    sheet.class &&
      classBonus &&
      !ADVANCEMENT[sheet.class].raises.includes(classBonus) &&
      `A ${sheet.class} does not raise ${capitalised(classBonus)}.`,
    raises.length > raisesDue(sheet)
      ? `That is ${raises.length} increases, and the rules allow ${raisesDue(sheet)}.`
      : overRaised && "Each level’s increases go to three different abilities.",
  ].filter((each): each is string => Boolean(each));
}

export function adviceOnStory(sheet: BuiltSheet): string[] {
  const { backgrounds, icons } = storyPoints(sheet);
  const mayPass = backgrounds.allowed > BACKGROUND_POINTS;
  return [
    backgrounds.spent > backgrounds.allowed && `Backgrounds share ${backgrounds.allowed} points.`,
    !mayPass &&
      sheet.backgrounds.some(({ points }) => points > MOST_IN_ONE_BACKGROUND) &&
      `One background holds at most ${MOST_IN_ONE_BACKGROUND} points.`,
    icons.spent > icons.allowed && `Icons share ${icons.allowed} points.`,
  ].filter((each) => each !== false);
}

export function adviceOnGear(sheet: BuiltSheet): string[] {
  const burden = burdenOf(sheet);
  return [
    sheet.shield && isTwoHanded(sheet) && "A two-handed weapon leaves no hand for a shield.",
    sheet.shield && sheet.build.twoWeapons && "Two weapons leave no hand for a shield.",
    burden < 0 && `Your armor and shield cost you ${signed(burden)} to every attack.`,
  ].filter((each) => each !== false);
}

export function allAdvice(sheet: BuiltSheet): string[] {
  return [
    ...adviceOnScores(sheet),
    ...adviceOnCounts(allowancesOf(sheet)),
    ...sheet.build.picks.map(({ id }) => adviceOnEntry(sheet, entryById.get(id)!)),
    ...adviceOnFeatCounts(sheet),
    ...sheet.build.feats.map((id) => adviceOnFeat(sheet, featById.get(id)!)),
    ...adviceOnStory(sheet),
    ...adviceOnGear(sheet),
  ].filter(Boolean);
}
