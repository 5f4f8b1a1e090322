import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type pg from "pg";
import { syncPath } from "../database/disk";
import { appliedMigrations, inTransaction, presentTables } from "../database/migrate";
import type { Migration } from "../database/migrate";
import type { Database } from "../database/open";
import { PICTURE_TABLE, savePicturesBeside } from "./pictures";
import { BACKUP_FORMAT } from "./read";

export const BACKUP_VERSION = 1;
const ROWS_A_LINE = 200;

/**
 * Every row, as gzipped lines of JSON that any Postgres can read back. The client must be in a transaction that sees
 * one moment. The file gets its name only once it is whole and on the disk.
 * With `picturesBeside`, pictures are not in it but in a folder beside it, which all backups there share.
 */
export async function writeBackup(
  client: pg.PoolClient,
  migrations: Migration[],
  path: string,
  picturesBeside = false,
): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const tables = await presentTables(client, migrations);
    const pictures =
      picturesBeside && tables.includes(PICTURE_TABLE) ? await savePicturesBeside(client, path) : undefined;
    await pipeline(
      linesOfBackup(client, pictures ? tables.filter((table) => table !== PICTURE_TABLE) : tables, pictures),
      createGzip(),
      createWriteStream(draft, { mode: 0o600 }),
    );
    syncPath(draft);
    await rename(draft, path);
    syncPath(dirname(path));
  } finally {
    await rm(draft, { force: true }).catch(() => null);
  }
}

export function backUpTo(
  { pool, migrations }: Pick<Database, "pool" | "migrations">,
  path: string,
  picturesBeside = false,
): Promise<void> {
  return inTransaction(
    pool,
    (client) => writeBackup(client, migrations, path, picturesBeside),
    "ISOLATION LEVEL REPEATABLE READ",
  );
}

async function* linesOfBackup(client: pg.PoolClient, tables: string[], pictures?: string[]): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, migrations: await appliedMigrations(client), pictures })}\n`;
  for (const table of tables) {
    await client.query(`DECLARE backup CURSOR FOR SELECT to_jsonb(own)::text AS row FROM "${table}" own`);
    for (;;) {
      const { rows } = await client.query<{ row: string }>(
        `FETCH ${table === PICTURE_TABLE ? 1 : ROWS_A_LINE} FROM backup`,
      );
      if (rows.length === 0) break;
      yield `{"table":"${table}","rows":[${rows.map(({ row }) => row).join(",")}]}\n`;
    }
    await client.query("CLOSE backup");
  }
  yield `{"end":true}\n`;
}
