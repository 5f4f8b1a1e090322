import { setTimeout } from "node:timers/promises";
import type pg from "pg";

/** The tables that have grown by a tenth since Postgres last looked, each with the columns that queries choose by. */
const GROWN = `
  SELECT c.oid::regclass::text AS name, string_agg(quote_ident(a.attname), ',') AS columns
  FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
  WHERE c.relkind = 'r' AND c.relnamespace = current_schema()::regnamespace
    AND a.attnum > 0 AND NOT a.attisdropped AND a.atttypid NOT IN ('jsonb'::regtype, 'bytea'::regtype)
    AND pg_relation_size(c.oid) > 8192 * (1.1 * c.relpages + 8)
  GROUP BY c.oid`;

/**
 * What a server's background processes do, since the embedded database has none. Without it queries are planned as if
 * tables were empty, old rows keep their room, and the write-ahead log grows for ever.
 */
export async function keepUp(pool: pg.Pool): Promise<void> {
  await vacuumAndAnalyse(pool);
  await pool.query("CHECKPOINT");
}

/** After an import a server needs this too, since its own round comes only a minute later. */
export async function vacuumAndAnalyse(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string; columns: string }>(GROWN);
  const steps = rows.flatMap(({ name, columns }) => [
    `VACUUM (TRUNCATE false, SKIP_LOCKED) ${name}`,
    `ANALYZE (SKIP_LOCKED) ${name} (${columns})`,
  ]);
  for (const step of steps) {
    await pool.query(step);
    await setTimeout(1);
  }
}
