import { checked } from "@/lib/refusal";
import { createReadStream, existsSync } from "node:fs";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type pg from "pg";
import { backupHeader, linesIn } from "./read";
import { streamOf } from "../http/downloads";
import { readPictureFile } from "../database/picture-bytes";
import { writeWhole } from "./folder";

// Automatic backups are made every quarter of an hour, so each picture is written once, under its hash, to a folder that
// they share.

export const PICTURE_TABLE = "PictureFile";

function pathBeside(backup: string, hash: string): string {
  return join(dirname(backup), "pictures", hash);
}

export async function pictureHashes(client: pg.PoolClient): Promise<string[]> {
  return (await client.query<{ hash: string }>(`SELECT hash FROM "PictureFile"`)).rows.map(({ hash }) => hash);
}

export async function savePicturesBeside(
  reader: Pick<pg.Pool, "query">,
  backup: string,
  hashes: string[],
): Promise<void> {
  for (const hash of hashes.filter((each) => !existsSync(pathBeside(backup, each)))) {
    const bytes = await readPictureFile(reader, hash);
    await writeWhole(backup, pathBeside(backup, hash), (draft) => writeFile(draft, bytes!, { mode: 0o600 }));
  }
}

/** The pictures that this backup names, and then the backup. */
export async function copyBackup(from: string, to: string): Promise<void> {
  for (const hash of await picturesBeside(from))
    if (!existsSync(pathBeside(to, hash)))
      await writeWhole(to, pathBeside(to, hash), (draft) => copyFile(pathBeside(from, hash), draft));
  await writeWhole(to, to, (draft) => copyFile(from, draft));
}

async function picturesBeside(backup: string): Promise<string[]> {
  const lines = linesIn(backup);
  const { pictures } = checked(backupHeader, (await lines.next()).value);
  await lines.return(null);
  return pictures.filter((hash) => existsSync(pathBeside(backup, hash)));
}

/** Looks beside each of these backups. Returns how many pictures were not found. */
export async function restorePictures(client: pg.PoolClient, hashes: string[], backups: string[]): Promise<number> {
  let missing = 0;
  for (const hash of hashes) {
    if ((await client.query(`SELECT 1 FROM "PictureFile" WHERE hash = $1`, [hash])).rows.length > 0) continue;
    const path = backups.map((backup) => pathBeside(backup, hash)).find((each) => existsSync(each));
    if (path)
      await client.query(`INSERT INTO "PictureFile" (hash, bytes) VALUES ($1, $2)`, [hash, await readFile(path)]);
    else missing++;
  }
  return missing;
}

/** A backup that can be taken elsewhere. Gzip files can be joined end to end, so its pictures simply follow it. */
export async function withItsPictures(backup: string): Promise<ReadableStream<Uint8Array>> {
  const pictures = await picturesBeside(backup);
  async function* parts(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(backup);
    for (const hash of pictures) {
      const rows = [{ hash, bytes: `\\x${await readFile(pathBeside(backup, hash), "hex")}` }];
      yield await promisify(gzip)(`${JSON.stringify({ table: PICTURE_TABLE, rows })}\n{"end":true}\n`, { level: 1 });
    }
  }
  return streamOf(parts());
}
