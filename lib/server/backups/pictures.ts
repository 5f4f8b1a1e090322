import { checked } from "@/lib/refusal";
import { randomBytes } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type pg from "pg";
import { linesIn, backupHeader } from "./read";
import { streamOf } from "../http/downloads";
import { syncPath } from "../database/disk";

// Automatic backups are made every quarter of an hour, so each picture is written once, under its hash, to a folder that
// they share.

export const PICTURE_TABLE = "PictureFile";

function pathBeside(backup: string, hash: string): string {
  return join(dirname(backup), "pictures", hash);
}

/** Returns every picture's hash. */
export async function savePicturesBeside(client: pg.PoolClient, backup: string): Promise<string[]> {
  const hashes = (await client.query<{ hash: string }>(`SELECT hash FROM "PictureFile"`)).rows.map(({ hash }) => hash);
  for (const hash of hashes.filter((each) => !existsSync(pathBeside(backup, each)))) {
    const { rows } = await client.query<{ bytes: Buffer }>(`SELECT bytes FROM "PictureFile" WHERE hash = $1`, [hash]);
    const path = pathBeside(backup, hash);
    const draft = `${backup}.${randomBytes(4).toString("hex")}.partial`;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, rows[0]!.bytes, { mode: 0o600 });
    syncPath(draft);
    await rename(draft, path);
    syncPath(dirname(path));
  }
  return hashes;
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
  const lines = linesIn(backup);
  const { pictures } = checked(backupHeader, (await lines.next()).value);
  await lines.return(null);
  async function* parts(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(backup);
    for (const hash of pictures.filter((each) => existsSync(pathBeside(backup, each)))) {
      const rows = [{ hash, bytes: `\\x${await readFile(pathBeside(backup, hash), "hex")}` }];
      yield await promisify(gzip)(`${JSON.stringify({ table: PICTURE_TABLE, rows })}\n{"end":true}\n`, { level: 1 });
    }
  }
  return streamOf(parts());
}
