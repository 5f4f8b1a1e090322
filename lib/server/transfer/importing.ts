import { setImmediate } from "node:timers/promises";
import type { KnownCreatures } from "@/lib/import/duplicates";
import { nameOfThing } from "@/lib/import/finds";
import type { Find, Reading } from "@/lib/import/finds";
import { emptyReport, listingOf } from "@/lib/import/report";
import type { ImportReport } from "@/lib/import/report";
import { clipped } from "@/lib/import/values";
import { isRefusal, refuse } from "@/lib/refusal";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import type { Id, Table } from "@/lib/rules/engine/state";
import { rulesetNamed, RULESETS } from "@/lib/rules/games";
import { folded } from "@/lib/words";
import { creatureRow, knownCreatures, withBestiary } from "../library/bestiary";
import { createCharacter } from "../campaigns/characters";
import { createEncounter, listEncounters } from "../prep/encounters";
import { newId } from "../ids";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { currentSnapshot } from "../play/snapshot";
import { importCampaign } from "./campaign-import";
import { importHomebrew } from "./homebrew-import";
import type { Progress } from "./reading";
import { isSame } from "@/lib/json";
import { importVault } from "./vault-import";
import { sourceInMemory } from "./campaign-sources";

/** Small, since the embedded database has one connection, and a live fight has to get its turn at it. */
const BATCH = 25;

export interface Destination {
  ownerId: Id;
  /** Where characters and encounters go. */
  campaignId: Id | null;
  /** Null only tells what would happen. */
  importId: Id | null;
}

export interface ImportResult extends ImportReport {
  /** Null if nothing was stored. */
  id: Id | null;
}

type Of<Kind extends Find["kind"]> = Find & { kind: Kind };
type Note = (find: Find, isNew: boolean) => void;

/** With no name for the import, nothing is stored. */
export async function importFinds(
  reading: Reading,
  { ownerId, campaignId }: Omit<Destination, "importId">,
  name: string | null,
  tell: (progress: Progress) => void = () => {},
): Promise<ImportResult> {
  const { db } = runtime();
  if (campaignId) await currentSnapshot({ campaignId, ownerId });
  const importId =
    name === null ? null : (await db.import.create({ data: { id: newId(), ownerId, name: clipped(name, 200) } })).id;
  const to = { ownerId, campaignId, importId };
  const { finds } = reading;
  const report = emptyReport(reading);
  const note: Note = (find, isNew) => void report[isNew ? "imported" : "duplicates"].push(listingOf(find));
  const progress = (): void =>
    tell({ stage: "Saving", done: report.imported.length + report.duplicates.length, total: finds.length });

  const known = new Map<string, KnownCreatures>();
  for (const rules of RULESETS) {
    const creatures = finds.filter(
      (find): find is Of<"creature"> => find.kind === "creature" && find.ruleset === rules.name,
    );
    if (creatures.length > 0) known.set(rules.name, await importCreatures(to, rules, creatures, note, progress));
  }
  const loose = finds.filter((find) => "homebrew" in find);
  try {
    const isNew =
      loose.length > 0
        ? await importHomebrew(
            (await campaignFor(to, loose[0]!)).claim,
            loose.map(({ homebrew }) => homebrew),
            importId,
          )
        : [];
    loose.forEach((find, index) => note(find, isNew[index]!));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    report.problems.push(
      ...loose.map((find) => ({ file: find.file, line: find.line, message: `${nameOfThing(find)}: ${error.message}` })),
    );
  }
  const seen = new Set<string>();
  for (const find of finds) {
    if (find.kind === "creature" || "homebrew" in find) continue;
    try {
      const key = `${find.kind} ${folded(nameOfThing(find))}`;
      const again = find.kind === "character" && seen.has(key);
      seen.add(key);
      if (find.kind === "campaign")
        note(
          find,
          await importCampaign(
            to,
            "rows" in find.rows ? find.rows : sourceInMemory(find.rows, reading.pictures),
            rulesetNamed(find.ruleset),
            (message) => report.problems.push({ file: find.file, line: null, message }),
          ),
        );
      else
        note(
          find,
          !again &&
            (await (find.kind === "character"
              ? importCharacter(to, find)
              : importEncounter(to, find, known.get(find.ruleset)))),
        );
    } catch (error) {
      if (!isRefusal(error)) throw error;
      report.problems.push({ file: find.file, line: find.line, message: `${nameOfThing(find)}: ${error.message}` });
    }
    progress();
  }

  await importVault(to, reading, report, tell);
  const kept = importId && report.imported.length + report.pages.length + report.pictures.length > 0;
  if (importId)
    await (kept
      ? db.import.update({ where: { id: importId }, data: { finishedAt: new Date() } })
      : db.import.delete({ where: { id: importId } }));
  return { id: kept ? importId : null, ...report };
}

async function importCreatures(
  { ownerId, importId }: Destination,
  rules: Ruleset,
  finds: Of<"creature">[],
  note: Note,
  progress: () => void,
): Promise<KnownCreatures> {
  const { db } = runtime();
  let known = await knownCreatures(db, ownerId, rules);
  let expected = 0;
  for (let from = 0; from < finds.length; from += BATCH) {
    const sift = (revision: number): ReturnType<typeof creatureRow>[] =>
      finds.slice(from, from + BATCH).flatMap((find) => {
        const isNew = known.find(find.block, find.exact) === undefined;
        note(find, isNew);
        if (!isNew) return [];
        const row = { ...creatureRow(ownerId, rules, find.block, revision), importId };
        known.add({ id: row.id, block: find.block });
        return row;
      });
    if (importId === null) sift(0);
    else {
      await withBestiary(ownerId, async (tx, revision) => {
        // Someone else has written meanwhile, perhaps the very same import.
        if (revision !== expected) known = await knownCreatures(tx, ownerId, rules);
        expected = revision + 1;
        await tx.creature.createMany({ data: sift(revision) });
      });
    }
    progress();
    await setImmediate();
  }
  return known;
}

async function campaignFor(
  { ownerId, campaignId }: Destination,
  { ruleset, kind }: Find,
): Promise<{ claim: Claim; table: Table }> {
  const claim = { ownerId, campaignId: campaignId ?? refuse(`A campaign has to be chosen for its ${kind}s to go to.`) };
  const { table } = await currentSnapshot(claim);
  if (table.ruleset !== ruleset)
    refuse(
      `This ${kind} is for ${rulesetNamed(ruleset).title}, and the campaign is ${rulesetNamed(table.ruleset).title}.`,
    );
  return { claim, table };
}

async function importCharacter(to: Destination, find: Of<"character">): Promise<boolean> {
  const { claim, table } = await campaignFor(to, find);
  if (table.characters.some(({ name }) => folded(name) === folded(find.details.name))) return false;
  if (to.importId) {
    const { id } = await createCharacter(claim, find.details);
    await runtime().db.character.update({ where: { id }, data: { importId: to.importId } });
  }
  return true;
}

async function importEncounter(
  to: Destination,
  find: Of<"encounter">,
  known: KnownCreatures | undefined,
): Promise<boolean> {
  const { claim } = await campaignFor(to, find);
  const { name, notes, cast, exact } = find;
  const groups = find.plan.groups.map((group) => ({
    ...group,
    creature: Object.hasOwn(cast, group.creature) ? known!.find(cast[group.creature]!, exact)! : group.creature,
  }));
  const there = (await listEncounters(claim)).some(
    (each) => !each.deleted && each.name === name && (!exact || isSame(each.groups, groups)),
  );
  if (!there && to.importId) await createEncounter(claim, { name, notes, ...find.plan, groups }, to.importId);
  return !there;
}
