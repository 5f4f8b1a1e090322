import { ADVANCEMENT } from "@/content/archmage/advancement";
import type { ClassName } from "@/content/archmage/tables";
import type { Ability } from "@/lib/rules/engine/schemas";
import { capitalised } from "@/lib/words";
import type { Entry } from "../catalogue/entries";
import { ENTRIES, entryById, featById, featName, namesOf, plainName } from "../catalogue/entries";
import { raceOf } from "../catalogue/known";
import type { ArchmageSheet, Build, BuiltSheet } from "../characters/sheet";
import { buildSchema } from "../characters/sheet";
import { withMeleeWeapon, withRangedWeapon } from "../characters/weapons";
import { allowancesOf, baseScore, spellSlots } from "./allowances";

// Each of these gives a sheet with one choice made. The sheet that it is given is never changed.

export function withBuild(sheet: BuiltSheet, changes: Partial<Build>): BuiltSheet {
  return { ...sheet, build: { ...sheet.build, ...changes } };
}

/** A sheet from before the catalogue keeps its numbers, and gains its class's and its race's features. */
export function asBuilt(sheet: ArchmageSheet): BuiltSheet {
  return { ...sheet, build: sheet.build ?? buildSchema.parse({ scoresFinalAt: sheet.level }) };
}

export function withEntry(sheet: BuiltSheet, entry: Entry, slot?: number, options?: string[]): BuiltSheet {
  const earlier = sheet.build.picks.find(({ id }) => id === entry.id);
  const chosen = options ?? earlier?.options ?? Object.keys(entry.options ?? {}).slice(0, entry.choose ?? 0);
  const pick = { id: entry.id, ...(slot && { slot }), ...(chosen.length > 0 && { options: chosen }) };
  const { picks } = sheet.build;
  return withBuild(sheet, { picks: earlier ? picks.with(picks.indexOf(earlier), pick) : [...picks, pick] });
}

/** Its feats stay, in case it is only being moved, and the builder advises on any that are left over. */
export function withoutEntry(sheet: BuiltSheet, entry: Entry): BuiltSheet {
  return withBuild(sheet, { picks: sheet.build.picks.filter(({ id }) => id !== entry.id) });
}

export function withFeat(sheet: BuiltSheet, id: string, isTaken: boolean): BuiltSheet {
  return withBuild(sheet, { feats: [...sheet.build.feats.filter((each) => each !== id), ...(isTaken ? [id] : [])] });
}

function withScoreChanged(sheet: BuiltSheet, ability: Ability | "", by: number): BuiltSheet {
  return ability
    ? {
        ...sheet,
        abilities: { ...sheet.abilities, [ability]: Math.max(1, Math.min(40, sheet.abilities[ability] + by)) },
      }
    : sheet;
}

export function withBaseScore(sheet: BuiltSheet, ability: Ability, score: number): BuiltSheet {
  return withScoreChanged(sheet, ability, score - baseScore(sheet, ability));
}

export const SCORE_BONUSES = ["raceBonus", "classBonus", "secondClassBonus"] as const;
export type ScoreBonus = (typeof SCORE_BONUSES)[number];

export function withBonus(sheet: BuiltSheet, from: ScoreBonus, ability: Ability | ""): BuiltSheet {
  return withBuild(withScoreChanged(withScoreChanged(sheet, sheet.build[from], -2), ability, 2), { [from]: ability });
}

export function withRaise(sheet: BuiltSheet, ability: Ability, by: 1 | -1): BuiltSheet {
  const { raises } = sheet.build;
  if (by > 0 ? raises.length >= 9 : !raises.includes(ability)) return sheet;
  return withBuild(withScoreChanged(sheet, ability, by), {
    raises: by > 0 ? [...raises, ability] : raises.toSpliced(raises.lastIndexOf(ability), 1),
  });
}

/** What another class chose goes, and the new one's usual weapons come. */
export function withClass(sheet: BuiltSheet, calling: ClassName): BuiltSheet {
  if (sheet.class === calling && sheet.build.melee) return sheet;
  const isKept = (entry: Entry): boolean => entry.class === null || entry.class === calling;
  const { picks, feats } = sheet.build;
  const changed = withBuild(
    withBonus(
      withBonus({ ...sheet, class: calling, shield: false, armor: "" }, "classBonus", ""),
      "secondClassBonus",
      "",
    ),
    {
      picks: picks.filter(({ id }) => isKept(entryById.get(id)!)),
      feats: feats.filter((id) => isKept(featById.get(id)!.entry)),
    },
  );
  return withRangedWeapon(withMeleeWeapon(changed, ADVANCEMENT[calling].melee), ADVANCEMENT[calling].ranged);
}

/** Incremental advances are taken up, and spells move up into the new level's slots. */
export function atLevel<Sheet extends ArchmageSheet>(sheet: Sheet, level: number): Sheet {
  const next = { ...sheet, level, advances: [] };
  if (!sheet.build) return next;
  const slots = spellSlots(next);
  const slotted = sheet.build.picks.filter(({ slot }) => slot).toSorted((a, b) => b.slot! - a.slot!);
  const picks = sheet.build.picks.map((pick) =>
    pick.slot && slots.length > 0 ? { ...pick, slot: slots[slotted.indexOf(pick)] ?? slots.at(-1)! } : pick,
  );
  return { ...next, build: { ...sheet.build, picks } };
}

/** The slot that a spell takes when none is named: the highest, or none if a talent has lent it. */
export function usualSlot(sheet: BuiltSheet, entry: Entry): number | undefined {
  const isLent = allowancesOf(sheet).some(
    ({ slot, candidates, chosen, count }) => !slot && candidates.includes(entry) && chosen.length < count,
  );
  return entry.kind !== "spell" || isLent ? undefined : spellSlots(sheet)[0];
}

/** The typed powers and talents that the catalogue has under the same name, for this class or for anyone. */
export function linkable(sheet: ArchmageSheet): { name: string; entry: Entry }[] {
  return [...sheet.powers, ...sheet.talents].flatMap(({ name }) => {
    const isIt = (entry: Entry): boolean =>
      entry.kind !== "feat" &&
      namesOf(entry).some((own) => plainName(own) === plainName(name)) &&
      (entry.class === sheet.class || entry.races?.includes(raceOf(sheet)!) === true);
    const entry = ENTRIES.find(isIt);
    return entry ? { name, entry } : [];
  });
}

/** One that another typed power calls for stays, so that the sheet is still whole. */
export function linked(sheet: ArchmageSheet): BuiltSheet {
  const called = JSON.stringify([sheet.powers, sheet.talents]).toLowerCase();
  const found = linkable(sheet).filter(
    ({ name }) => !called.includes(`"attack":${JSON.stringify(name.toLowerCase())}`),
  );
  const isLeft = ({ name }: { name: string }): boolean => !found.some((each) => each.name === name);
  const bare = asBuilt({ ...sheet, powers: sheet.powers.filter(isLeft), talents: sheet.talents.filter(isLeft) });
  return found.reduce(
    (built, { entry }) => (isPicked(entry) ? withEntry(built, entry, usualSlot(built, entry)) : built),
    bare,
  );
}

/** It is chosen, and does not come by itself. */
export function isPicked({ kind, granted }: Entry): boolean {
  return !granted && ["talent", "power", "spell"].includes(kind);
}

export function withNames(sheet: ArchmageSheet): object {
  if (!sheet.build) return sheet;
  const { picks, feats, raises, ...rest } = sheet.build;
  const powers = picks.map(({ id, ...pick }) => ({ name: entryById.get(id)?.name ?? id, ...pick }));
  const featNames = feats.map((id) => (featById.has(id) ? featName(featById.get(id)!) : id));
  return { ...sheet, build: { ...rest, powers, feats: featNames, increases: raises.map(capitalised) } };
}
