import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { randomBytes } from "node:crypto";
import { syncPath } from "../database/disk";

export type Occasion = "start" | "play" | "manual" | "migration" | "restore";

export interface Backup {
  /** Its file's name. */
  id: string;
  madeAt: string;
  occasion: Occasion;
  bytes: number;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)-(start|play|manual|migration|restore)\.tableside$/;
const KEPT = { newest: 12, days: 30, months: 12, ofAnOccasion: 10 };
const DAY_MS = 86_400_000;

export function backupPath(folder: string, occasion: Occasion): string {
  return join(folder, `${new Date().toISOString().replace(/[:.]/g, "-")}-${occasion}.tableside`);
}

/** Newest first. Files with other names are nobody's business but their owner's. */
export async function backupsIn(folder: string): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const id of (await readdir(folder).catch(() => [])).sort().reverse()) {
    const [, hour, minute, second, rest, occasion] = NAME.exec(id) ?? [];
    const file = occasion && (await stat(join(folder, id)).catch(() => null));
    if (file)
      backups.push({
        id,
        madeAt: `${hour}:${minute}:${second}.${rest}`,
        occasion: occasion as Occasion,
        bytes: file.size,
      });
  }
  return backups;
}

/** Keeps the newest, the last of each day and month that has any, and the latest that were made for a reason. */
export function surplus(backups: Backup[]): Backup[] {
  const lastOfEach = (digits: number, most: number): Backup[] =>
    backups
      .filter(({ madeAt }, index) => madeAt.slice(0, digits) !== backups[index - 1]?.madeAt.slice(0, digits))
      .slice(0, most);
  const kept = new Set([
    ...backups.slice(0, KEPT.newest),
    ...lastOfEach("2000-01-01".length, KEPT.days),
    ...lastOfEach("2000-01".length, KEPT.months),
    ...["manual", "migration", "restore"].flatMap((each) =>
      backups.filter(({ occasion }) => occasion === each).slice(0, KEPT.ofAnOccasion),
    ),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}

export async function prune(folder: string): Promise<void> {
  for (const { id } of surplus(await backupsIn(folder))) await rm(join(folder, id), { force: true });
  // What a killed process left half written.
  for (const name of (await readdir(folder)).filter((each) => /\.tableside\.\w+\.partial$/.test(each))) {
    if ((await stat(join(folder, name))).mtimeMs < Date.now() - DAY_MS) await rm(join(folder, name), { force: true });
  }
}

/** For a file on its way. If the app is stopped meanwhile, `prune` clears it away later. */
export function draftPath(backup: string): string {
  return `${backup}.${randomBytes(8).toString("hex")}.partial`;
}

/** A backup, or a file that belongs to it, gets its name only once it is whole and on the disk. */
export async function writeWhole(backup: string, path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = draftPath(backup);
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await write(draft);
    syncPath(draft);
    await rename(draft, path);
    syncPath(dirname(path));
  } finally {
    await rm(draft, { force: true }).catch(() => null);
  }
}
