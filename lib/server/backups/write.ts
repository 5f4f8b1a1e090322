import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type pg from "pg";
import { inSlices } from "../database/slices";
import { appliedMigrations, inTransaction, namesMadeBy, presentTables } from "../database/migrate";
import type { Migration } from "../database/migrate";
import type { Database } from "../database/open";
import { PICTURE_TABLE, pictureHashes, savePicturesBeside } from "./pictures";
import { BACKUP_FORMAT } from "./read";
import { readMoment } from "../database/moment";
import { writeWhole } from "./folder";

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
  const tables = await presentTables(client, migrations);
  const pictures = picturesBeside && tables.includes(PICTURE_TABLE) ? await pictureHashes(client) : undefined;
  if (pictures) await savePicturesBeside(client, path, pictures);
  const lines = linesByCursor(client, pictures ? tables.filter((table) => table !== PICTURE_TABLE) : tables);
  await writeLines(path, { migrations: await appliedMigrations(client), pictures }, lines);
}

/** The same file, with its pictures beside it, made without holding the embedded database's one connection. */
async function writeBackupInSlices(pool: pg.Pool, migrations: Migration[], path: string): Promise<void> {
  const tables = namesMadeBy(migrations, "TABLE").filter((table) => table !== PICTURE_TABLE);
  const keys = await primaryKeys(pool);
  const [files, ...rows] = await readMoment(pool, [
    { table: PICTURE_TABLE, key: "hash", columns: "hash" },
    ...tables.map((table) => ({ table, key: keys.get(table)! })),
  ]);
  const pictures = files!.map((json): string => JSON.parse(String(json)).hash);
  await savePicturesBeside(pool, path, pictures);
  async function* lines(): AsyncGenerator<string> {
    for (const [index, table] of tables.entries()) yield* inSlices(rows[index]!, (slice) => lineOf(table, slice));
  }
  await writeLines(
    path,
    { migrations: migrations.map(({ name, checksum }) => ({ name, checksum })), pictures },
    lines(),
  );
}

/** By table, as SQL. Every table's key is one column. */
async function primaryKeys(pool: pg.Pool): Promise<Map<string, string>> {
  const { rows } = await pool.query<{ name: string; key: string }>(
    `SELECT c.relname AS name, quote_ident(a.attname) AS key
     FROM pg_index i JOIN pg_class c ON c.oid = i.indrelid
     JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = i.indkey[0]
     WHERE i.indisprimary AND c.relnamespace = current_schema()::regnamespace`,
  );
  return new Map(rows.map(({ name, key }) => [name, key]));
}

function lineOf(table: string, rows: (string | Buffer)[]): string {
  return `{"table":"${table}","rows":[${rows.join(",")}]}\n`;
}

function writeLines(path: string, header: object, lines: AsyncGenerator<string>): Promise<void> {
  async function* whole(): AsyncGenerator<string> {
    yield `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...header })}\n`;
    yield* lines;
    yield `{"end":true}\n`;
  }
  return writeWhole(path, path, (draft) => pipeline(whole(), createGzip(), createWriteStream(draft, { mode: 0o600 })));
}

export function backUpTo(
  { pool, migrations, shared }: Pick<Database, "pool" | "migrations" | "shared">,
  path: string,
  picturesBeside = false,
): Promise<void> {
  if (picturesBeside && !shared) return writeBackupInSlices(pool, migrations, path);
  return inTransaction(
    pool,
    (client) => writeBackup(client, migrations, path, picturesBeside),
    "ISOLATION LEVEL REPEATABLE READ",
  );
}

async function* linesByCursor(client: pg.PoolClient, tables: string[]): AsyncGenerator<string> {
  for (const table of tables) {
    await client.query(`DECLARE backup CURSOR FOR SELECT to_jsonb(own)::text AS row FROM "${table}" own`);
    for (;;) {
      const { rows } = await client.query<{ row: string }>(
        `FETCH ${table === PICTURE_TABLE ? 1 : ROWS_A_LINE} FROM backup`,
      );
      if (rows.length === 0) break;
      yield lineOf(
        table,
        rows.map(({ row }) => row),
      );
    }
    await client.query("CLOSE backup");
  }
}
