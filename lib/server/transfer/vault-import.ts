import { setImmediate } from "node:timers/promises";
import type { Reading } from "@/lib/import/finds";
import { targetsAmong, type ImportReport } from "@/lib/import/report";
import { vaultOf, listPages, type NewPage, type NewPicture } from "@/lib/import/story/vault";
import type { Id } from "@/lib/rules/engine/state";
import { Story } from "@/lib/story/story";
import type { Prisma } from "../database/generated/client";
import { withCampaign, type Claim } from "../database/locking";
import type { Progress } from "./reading";
import { newId } from "../ids";
import { currentSnapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { bindingsOf } from "../story/links";
import { checkRoomForPages } from "../story/pages";
import { hashOf, cleanPicture, keepPictureFile } from "../story/picture-files";
import { storyOf, shelfOf } from "../story/shelf";
import type { Destination } from "./importing";

const BATCH = 50;

/** Adds the pages and pictures of a drop to a campaign, and to the report. One that is there already is left as it is. */
export async function importVault(
  { ownerId, campaignId, importId }: Destination,
  reading: Reading,
  report: ImportReport,
  tell: (progress: Progress) => void,
): Promise<void> {
  const vault = vaultOf(reading);
  const files = [...vault.pages, ...vault.pictures].flatMap(({ file }) => file ?? []);
  if (files.length === 0) return;
  if (!campaignId) {
    report.passedOver.push(...files);
    if (reading.finds.length === 0 || reading.notes.some(({ incidental }) => !incidental))
      report.problems.push({
        file: files[0]!,
        line: null,
        message: "A campaign has to be chosen for pages and pictures to go to.",
      });
    return;
  }
  const claim = { ownerId, campaignId };
  const { db } = runtime();
  const snapshot = await currentSnapshot(claim);
  const present = await storyOf(db, snapshot);
  const duplicate = (kind: "page" | "picture", name: string, file: string): void =>
    void report.duplicates.push({ kind, name, file, line: null, ruleset: snapshot.table.ruleset, remarks: [] });

  const ids = new Map<string, Id>();

  const fresh = vault.pages.filter((page) => {
    const parent = page.parentId && ids.get(page.parentId);
    const twin = present.pages.find(
      ({ parentId, title, text }) => title === page.title && parentId === parent && (!page.file || text === page.text),
    );
    ids.set(page.id, twin?.id ?? newId());
    if (twin && page.file) duplicate("page", page.title, page.file);
    return !twin;
  });
  checkRoomForPages(present.pages.length + fresh.length);
  report.pages = fresh
    .filter(({ file }) => file)
    .map(listPages(vault, [...present.targets.all, ...targetsAmong(reading.finds)]));

  const had = new Map((await shelfOf(db, snapshot)).pictures.map(({ path, hash }) => [path, hash]));
  const total = vault.pictures.length + fresh.length;
  for (const [done, picture] of vault.pictures.entries()) {
    const { path, file, bytes } = picture;
    if (had.get(path) === hashOf(bytes)) duplicate("picture", path, file);
    else if (had.has(path))
      report.problems.push({
        file,
        line: null,
        message: "The campaign has a different picture of this name. Rename this one.",
      });
    else {
      had.set(path, hashOf(bytes));
      report.pictures.push(file);
      if (importId) await storePicture(claim, importId, picture, ids);
    }
    tell({ stage: "Saving", done, total });
  }
  if (!importId) return;
  const linked = new Story(vault.pages, [], present.targets.all);
  const first = Math.max(0, ...present.pages.map(({ position }) => position)) + 1;
  for (let from = 0; from < fresh.length; from += BATCH) {
    const rowOf = (page: NewPage, index: number, revision: number): Prisma.PageCreateManyInput => {
      const { title, kind, text, tonight, done } = page;
      const place = {
        id: ids.get(page.id)!,
        parentId: page.parentId && ids.get(page.parentId)!,
        position: first + from + index,
      };
      return {
        ...place,
        campaignId,
        importId,
        revision,
        title,
        kind,
        text,
        tonight,
        done,
        bound: bindingsOf(linked, page),
      };
    };
    await withCampaign(claim, ({ tx, revision }) =>
      tx.page.createMany({ data: fresh.slice(from, from + BATCH).map((page, index) => rowOf(page, index, revision)) }),
    );
    tell({ stage: "Saving", done: vault.pictures.length + from, total });
    await setImmediate();
  }
}

async function storePicture(
  claim: Claim,
  importId: Id,
  { path, bytes, pins, portraitOf }: NewPicture,
  pageIds: Map<string, Id>,
): Promise<void> {
  const { campaignId } = claim;
  const picture = await cleanPicture(bytes);
  const { table, portraits } = await currentSnapshot(claim);
  // A vault names a character, since its id means nothing in another campaign.
  const subject =
    table.characters.find(({ name }) => `character:${name}` === portraitOf)?.id ??
    (portraitOf?.startsWith("creature:") ? portraitOf : null);
  const { hash, width, height } = picture;
  const data = {
    ...{ id: newId(), campaignId, importId, path, hash, width, height },
    pins: pins.flatMap((pin) => (pageIds.has(pin.page) ? { ...pin, page: pageIds.get(pin.page)! } : [])),
    portraitOf: subject && !portraits[subject] ? subject : null,
  };
  await withCampaign(claim, async ({ tx, revision }) => {
    await keepPictureFile(tx, picture);
    await tx.picture.create({ data: { ...data, revision }, select: { id: true } });
  });
}
