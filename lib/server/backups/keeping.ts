import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checked, refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { requireAdmin } from "../access/referees";
import { RECHECK } from "../live/bus";
import { download } from "../http/downloads";
import { failureOf } from "../http/failures";
import { finishOnce } from "../database/receipts";
import { runtime } from "../runtime";
import { backupPath, backupsIn, draftPath, prune } from "./folder";
import type { Backup, Occasion } from "./folder";
import { restoreFrom } from "./restore";
import { backUpTo } from "./write";
import { withItsPictures } from "./pictures";
import { readForm } from "../http/requests";
import { z } from "zod";
import { editBase, text } from "@/lib/rules/engine/schemas";
import { copyToSecondFolder, secondFolder, setSecondFolder } from "./second-folder";

const LARGEST_UPLOAD = 1_000_000_000;
const EVERY_MS = 15 * 60_000;
/** The embedded database has one connection, which the first page needs. */
const AFTER_FIRST_PAGE_MS = 3000;

async function backUp(occasion: Occasion): Promise<void> {
  const { backups } = runtime();
  const path = backupPath(backups, occasion);
  await backUpTo(runtime(), path, true);
  await prune(backups);
  await copyToSecondFolder(path);
}

/** One soon, and one each quarter of an hour in which anything changed. A failure is shown, and stops no game. */
export function keepBackups(): void {
  let saved = "0 0";
  const ifChanged = async (occasion: Occasion): Promise<void> => {
    const state = runtime();
    try {
      const played = await state.db.campaign.aggregate({ _sum: { revision: true } });
      const edited = await state.db.referee.aggregate({ _sum: { bestiaryRevision: true } });
      const now = `${played._sum.revision ?? 0} ${edited._sum.bestiaryRevision ?? 0}`;
      if (now !== saved) await backUp(occasion);
      [saved, state.backupFault] = [now, undefined];
    } catch (error) {
      // The app is being stopped, and the next start makes a backup.
      if (state.pool.ending) return;
      const { status, error: known } = failureOf(error);
      state.backupFault = `The automatic backup failed. ${status === 500 ? (error as Error).message : known.message}`;
      console.error(state.backupFault);
    }
  };
  setInterval(() => void ifChanged("play"), EVERY_MS).unref();
  setTimeout(() => void ifChanged("start"), AFTER_FIRST_PAGE_MS).unref();
}

export interface BackupList {
  folder: string;
  /** Where each is copied too. Empty if nowhere. */
  secondFolder: string;
  backups: Backup[];
  fault: string | null;
}

/** A backup holds every referee's things, so only the first has the use of them. */
export async function listBackups(refereeId: Id): Promise<BackupList> {
  await requireAdmin(refereeId, "Backups");
  const { backups: folder, backupFault, copyFault } = runtime();
  return {
    folder,
    secondFolder: await secondFolder(),
    backups: await backupsIn(folder),
    fault: backupFault ?? copyFault ?? null,
  };
}

export async function backUpNow(refereeId: Id): Promise<void> {
  await requireAdmin(refereeId, "Backups");
  await finishOnce(() => backUp("manual"));
}

/** A backup is made at once, so that a folder that cannot be written to shows now. */
export async function changeBackups(refereeId: Id, body: unknown): Promise<void> {
  await requireAdmin(refereeId, "Backups");
  const given = checked(z.strictObject({ secondFolder: text(1000), base: editBase }), body);
  await finishOnce(async () => {
    // Windows puts a copied path in quotes.
    await setSecondFolder(given.secondFolder.replace(/^"(.*)"$/, "$1"));
    await backUp("manual");
  });
}

async function pathOf(refereeId: Id, id: string): Promise<string> {
  const { folder, backups } = await listBackups(refereeId);
  return backups.some((backup) => backup.id === id)
    ? join(folder, id)
    : refuse("There is no such backup.", "not-found");
}

export async function backupFile(refereeId: Id, id: string): Promise<Response> {
  return download(await withItsPictures(await pathOf(refereeId, id)), id, "application/gzip");
}

export async function restoreBackup(refereeId: Id, id: string): Promise<void> {
  await finishOnce(async () => restoreFrom(runtime(), await pathOf(refereeId, id)));
  forgetWhatWasRead();
}

/** A backup that was downloaded, sent back in the field called `file`. */
export async function restoreUpload(refereeId: Id, request: Request): Promise<void> {
  await requireAdmin(refereeId, "Backups");
  const form = await readForm(request, LARGEST_UPLOAD, () =>
    refuse(`A backup of over ${LARGEST_UPLOAD / 1_000_000} MB is restored with: tableside restore FILE`, "too-large"),
  );
  const file = form.get("file");
  if (file === null || typeof file === "string") refuse("Send the backup in the field called file.");
  const state = runtime();
  const path = draftPath(join(state.backups, "upload.tableside"));
  await mkdir(state.backups, { recursive: true });
  try {
    await writeFile(path, new Uint8Array(await file.arrayBuffer()), { mode: 0o600 });
    await finishOnce(async () => void (await restoreFrom(state, path)));
  } finally {
    await rm(path, { force: true });
  }
  forgetWhatWasRead();
}

function forgetWhatWasRead(): void {
  const state = runtime();
  const watched = [...state.snapshots.keys()];
  state.snapshots.clear();
  state.pageShelves.clear();
  for (const campaignId of watched) state.bus.publish(campaignId, RECHECK);
}
