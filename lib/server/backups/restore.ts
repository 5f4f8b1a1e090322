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
import { BACKUP_VERSION, writeBackup } from "./write";
import { presentAccess, keepAccess } from "./access";
import { insertRows } from "./rows";
import { restorePictures } from "./pictures";
import { linesIn, backupHeader } from "./read";

export interface Restored {
  /** The file that holds what was there before. */
  saved: string;
  /** Pictures whose files were neither in the backup nor beside it. */
  missingPictures: number;
}

const batch = z.object({ table: z.string(), rows: z.array(z.unknown()) });

/**
 * Replaces everything in one transaction, having first saved the present. The tables are made as they were when the
 * backup was written, filled, and then migrated, so an old backup opens as old data would. */
export async function restoreFrom({ pool, migrations, backups }: Database, path: string): Promise<Restored> {
  const lines = linesIn(path);
  const saved = backupPath(backups, "restore");
  try {
    const head =
      backupHeader.safeParse((await lines.next()).value).data ?? refuse("That file is not a Tableside backup.");
    if (head.version > BACKUP_VERSION)
      refuse("That backup is from a newer version of Tableside. Update to restore it.");
    const later = missingFrom(head.migrations, migrations);
    const missingPictures = await inTransaction(pool, async (client) => {
      await lockSchema(client);
      const tables = (await presentTables(client, migrations)).map((table) => `"${table}"`).join(", ");
      await client.query(`LOCK TABLE ${tables} IN ACCESS EXCLUSIVE MODE`);
      await writeBackup(client, migrations, saved, true);
      const access = await presentAccess(client);
      // A late retry must not do again what this restore takes back.
      await client.query(`CREATE TEMPORARY TABLE receipts ON COMMIT DROP AS SELECT * FROM "Receipt"`);
      const { rows: latest } = await client.query(`SELECT coalesce(max(revision), 0) AS revision FROM "Campaign"`);

      await client.query(`DROP TABLE ${tables} CASCADE; DELETE FROM "_prisma_migrations"`);
      for (const type of namesMadeBy(migrations, "TYPE")) await client.query(`DROP TYPE IF EXISTS "${type}"`);
      await applyMigrations(
        client,
        migrations.filter((each) => !later.includes(each)),
      );
      await fill(client, await presentTables(client, migrations), lines);
      await applyMigrations(client, later);
      // Other processes know a campaign by its revision, so that must not go backwards.
      await client.query(`UPDATE "Campaign" SET revision = greatest(revision, $1::int) + 1`, [latest[0].revision]);
      await client.query(`INSERT INTO "Receipt" SELECT * FROM receipts ON CONFLICT DO NOTHING`);
      await keepAccess(client, access);
      return restorePictures(client, head.pictures, [path, saved]);
    });
    return { saved, missingPictures };
  } finally {
    await lines.return(null);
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
    await insertRows(client, table, rows);
  }
  if (!whole) refuse("That backup is cut short. Nothing was changed.");
  for (const { owner, name, rule } of own)
    await client.query(`ALTER TABLE "${owner}" ADD CONSTRAINT "${name}" ${rule}`);
}
