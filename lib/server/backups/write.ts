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

export const BACKUP_FORMAT = "tableside-backup";
export const BACKUP_VERSION = 1;
const ROWS_A_LINE = 200;

/**
 * Every row, as gzipped lines of JSON that any Postgres can read back. The client must be in a transaction that sees
 * one moment. The file gets its name only once it is whole and on the disk.
 */
export async function writeBackup(client: pg.PoolClient, migrations: Migration[], path: string): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await pipeline(linesOfBackup(client, migrations), createGzip(), createWriteStream(draft, { mode: 0o600 }));
    syncPath(draft);
    await rename(draft, path);
    syncPath(dirname(path));
  } finally {
    await rm(draft, { force: true }).catch(() => null);
  }
}

export function backUpTo({ pool, migrations }: Pick<Database, "pool" | "migrations">, path: string): Promise<void> {
  return inTransaction(pool, (client) => writeBackup(client, migrations, path), "ISOLATION LEVEL REPEATABLE READ");
}

async function* linesOfBackup(client: pg.PoolClient, migrations: Migration[]): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, migrations: await appliedMigrations(client) })}\n`;
  for (const table of await presentTables(client, migrations)) {
    await client.query(`DECLARE backup CURSOR FOR SELECT to_jsonb(own)::text AS row FROM "${table}" own`);
    for (;;) {
      const { rows } = await client.query<{ row: string }>(`FETCH ${ROWS_A_LINE} FROM backup`);
      if (rows.length === 0) break;
      yield `{"table":"${table}","rows":[${rows.map(({ row }) => row).join(",")}]}\n`;
    }
    await client.query("CLOSE backup");
  }
  yield `{"end":true}\n`;
}
