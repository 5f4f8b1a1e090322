import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type pg from "pg";
import { z } from "zod";
import { isFields } from "@/lib/json";
import { checked, refuse } from "@/lib/refusal";
import {
  applyMigrations,
  inTransaction,
  lockSchema,
  missingFrom,
  namesMadeBy,
  presentTables,
} from "../database/migrate";
import type { Database } from "../database/open";
import { backupPath } from "./folder";
import { BACKUP_FORMAT, BACKUP_VERSION, writeBackup } from "./write";

const header = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});
const batch = z.object({ table: z.string(), rows: z.array(z.unknown()) });
const ACCESS = ["Installation", "SignIn", "SignInLink"];

/**
 * Replaces everything in one transaction, having first saved the present. The tables are made as they were when the
 * backup was written, filled, and then migrated, so an old backup opens as old data would. Returns the saved file.
 */
export async function restoreFrom({ pool, migrations, backups }: Database, path: string): Promise<string> {
  const lines = linesIn(path);
  const saved = backupPath(backups, "restore");
  try {
    const head = header.safeParse((await lines.next()).value).data ?? refuse("That file is not a Tableside backup.");
    if (head.version > BACKUP_VERSION)
      refuse("That backup is from a newer version of Tableside. Update to restore it.");
    const later = missingFrom(head.migrations, migrations);
    await inTransaction(pool, async (client) => {
      await lockSchema(client);
      const tables = (await presentTables(client, migrations)).map((table) => `"${table}"`).join(", ");
      await client.query(`LOCK TABLE ${tables} IN ACCESS EXCLUSIVE MODE`);
      await writeBackup(client, migrations, saved);
      const present = await whatStays(client);

      await client.query(`DROP TABLE ${tables} CASCADE; DELETE FROM "_prisma_migrations"`);
      for (const type of namesMadeBy(migrations, "TYPE")) await client.query(`DROP TYPE IF EXISTS "${type}"`);
      await applyMigrations(
        client,
        migrations.filter((each) => !later.includes(each)),
      );
      await fill(client, await presentTables(client, migrations), lines);
      await applyMigrations(client, later);
      await putBack(client, present);
    });
    return saved;
  } finally {
    await lines.return(null);
  }
}

async function* linesIn(path: string): AsyncGenerator<unknown> {
  let rest = "";
  try {
    for await (const text of pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8")) {
      const lines = (rest + text).split("\n");
      rest = lines.pop()!;
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    refuse(`That file is damaged, or is not a Tableside backup (${(error as Error).message}). Nothing was changed.`);
  }
}

/** Rows point at each other in circles, so the foreign keys are lifted meanwhile and checked as they go back. */
async function fill(client: pg.PoolClient, tables: string[], lines: AsyncGenerator<unknown>): Promise<void> {
  const { rows: keys } = await client.query<{ owner: string; name: string; rule: string }>(
    `SELECT relname AS owner, conname AS name, pg_get_constraintdef(pg_constraint.oid) AS rule
     FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
     WHERE contype = 'f' AND relnamespace = current_schema()::regnamespace`,
  );
  const own = keys.filter(({ owner }) => tables.includes(owner));
  for (const { owner, name } of own) await client.query(`ALTER TABLE "${owner}" DROP CONSTRAINT "${name}"`);
  let whole = false;
  for await (const line of lines) {
    if ((whole = isFields(line) && line.end === true)) continue;
    const { table, rows } = checked(batch, line);
    if (!tables.includes(table))
      refuse(`That backup has a table, ${table}, that its version should not. Nothing was changed.`);
    await insertRows(client, table, JSON.stringify(rows));
  }
  if (!whole) refuse("That backup is cut short. Nothing was changed.");
  for (const { owner, name, rule } of own)
    await client.query(`ALTER TABLE "${owner}" ADD CONSTRAINT "${name}" ${rule}`);
}

function insertRows(client: pg.PoolClient, table: string, rows: string, where = ""): Promise<unknown> {
  return client.query(
    `INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb) ${where}`,
    [rows],
  );
}

interface Present {
  access: string[];
  revision: number;
}

async function whatStays(client: pg.PoolClient): Promise<Present> {
  const one = async <T>(sql: string): Promise<T> => (await client.query<{ value: T }>(sql)).rows[0]!.value;
  const access: string[] = [];
  for (const table of ACCESS)
    access.push(await one(`SELECT coalesce(jsonb_agg(own), '[]')::text AS value FROM "${table}" own`));
  return { access, revision: await one(`SELECT coalesce(max(revision), 0) AS value FROM "Campaign"`) };
}

/** Whoever is signed in now stays so, and nobody who was signed out comes back. */
async function putBack(client: pg.PoolClient, { access, revision }: Present): Promise<void> {
  // Other processes know a campaign by its revision, so that must not go backwards.
  await client.query(`UPDATE "Campaign" SET revision = greatest(revision, $1::int) + 1`, [revision]);
  if (access[0] === "[]") return;
  for (const [index, table] of ACCESS.entries()) {
    await client.query(`DELETE FROM "${table}"`);
    await insertRows(
      client,
      table,
      access[index]!,
      index === 0 ? "" : `WHERE "refereeId" IN (SELECT id FROM "Referee")`,
    );
  }
}
