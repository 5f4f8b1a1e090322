import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { refuse } from "@/lib/refusal";

/** The number that Prisma's own tools lock on. */
const MIGRATION_LOCK = 72707369;

const HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" VARCHAR(36) PRIMARY KEY, "checksum" VARCHAR(64) NOT NULL, "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL, "logs" TEXT, "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(), "applied_steps_count" INTEGER NOT NULL DEFAULT 0)`;

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}
export type Applied = Omit<Migration, "sql">;

export function readMigrations(folder: string): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => {
      // Git on Windows may have changed the line ends, which must not change the checksum.
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

export async function inTransaction<T>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<T>,
  mode = "",
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN ${mode}`);
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => null);
    throw error;
  } finally {
    client.release();
  }
}

/** Applies what is missing, all or nothing, and keeps Prisma's own history without needing its native engine. */
export function migrate(
  pool: pg.Pool,
  migrations: Migration[],
  beforeChanging: (client: pg.PoolClient) => Promise<unknown>,
): Promise<void> {
  return inTransaction(pool, async (client) => {
    await lockSchema(client);
    const applied = await appliedMigrations(client);
    const missing = missingFrom(applied, migrations);
    if (applied.length > 0 && missing.length > 0) await beforeChanging(client);
    await applyMigrations(client, missing);
  });
}

export async function lockSchema(client: pg.PoolClient): Promise<void> {
  await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  await client.query(HISTORY);
}

export async function appliedMigrations(client: pg.PoolClient): Promise<Applied[]> {
  const sql = `SELECT migration_name AS name, checksum FROM "_prisma_migrations" WHERE finished_at IS NOT NULL ORDER BY 1`;
  return (await client.query<Applied>(sql)).rows;
}

/** Refuses data that has been through a migration which this version does not have. */
export function missingFrom(applied: Applied[], migrations: Migration[]): Migration[] {
  const stranger = applied.find(
    ({ name, checksum }) => !migrations.some((own) => own.name === name && own.checksum === checksum),
  );
  if (stranger)
    refuse(
      `This data is from a newer or different version of Tableside (migration ${stranger.name}), so it was left untouched.`,
    );
  return migrations.filter((own) => !applied.some((done) => done.name === own.name));
}

export async function applyMigrations(client: pg.PoolClient, migrations: Migration[]): Promise<void> {
  for (const { name, sql, checksum } of migrations) {
    await client.query(sql);
    await client.query(
      `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** What the migrations make, since the database may hold other programs' tables too. */
export function namesMadeBy(migrations: Migration[], kind: "TABLE" | "TYPE"): string[] {
  return [
    ...new Set(
      migrations.flatMap(({ sql }) =>
        [...sql.matchAll(new RegExp(`CREATE ${kind} "(\\w+)"`, "g"))].map(([, name]) => name!),
      ),
    ),
  ];
}

export async function presentTables(client: pg.PoolClient, migrations: Migration[]): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
  );
  return namesMadeBy(migrations, "TABLE").filter((table) => rows.some(({ name }) => name === table));
}
