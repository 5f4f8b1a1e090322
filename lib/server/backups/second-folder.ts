import { stat } from "node:fs/promises";
import { basename, isAbsolute, join } from "node:path";
import { refuse } from "@/lib/refusal";
import { runtime } from "../runtime";
import { prune } from "./folder";
import { copyBackup } from "./pictures";

/** Empty if there is none. */
export async function secondFolder(): Promise<string> {
  return (await runtime().db.installation.findFirstOrThrow()).secondBackupFolder ?? "";
}

export async function setSecondFolder(folder: string): Promise<void> {
  if (folder && !isAbsolute(folder)) refuse("Give the folder's whole path, from the top of its drive.");
  if (folder) await requireFolder(folder);
  await runtime().db.installation.updateMany({ data: { secondBackupFolder: folder || null } });
}

/** It is never made, since a drive that is unplugged would then be written to the main disk in silence. */
async function requireFolder(folder: string): Promise<void> {
  if (!(await stat(folder).catch(() => null))?.isDirectory())
    refuse(`There is no folder ${folder} on the computer that runs Tableside.`);
}

/** Each installation has a folder of its own in there, so that two on one synced drive keep each other's backups. */
export async function copyToSecondFolder(backup: string): Promise<void> {
  const state = runtime();
  const folder = await secondFolder();
  try {
    if (folder) {
      await requireFolder(folder);
      const own = join(folder, `tableside-${state.installationId}`);
      await copyBackup(backup, join(own, basename(backup)));
      await prune(own);
    }
    state.copyFault = undefined;
  } catch (error) {
    state.copyFault = `The last backup was not copied to the second folder. ${(error as Error).message}`;
    console.error(state.copyFault);
  }
}
