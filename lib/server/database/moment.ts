import { setTimeout } from "node:timers/promises";
import type pg from "pg";
import { inTransaction } from "./migrate";
import { eachSlice } from "./slices";

/** Some rows of a table. All but `values` is SQL, and never a person's text. */
export interface Source {
  table: string;
  /** Its primary key's column, if that is not `id`. */
  key?: string;
  columns?: string;
  where?: string;
  values?: unknown[];
  order?: string;
}

/** By key: the transaction that last wrote the row, and the row as JSON. */
type Copies = Map<string, { version: string; json: Buffer }>;
type Reader = Pick<pg.Pool, "query">;

/**
 * Each source's rows as JSON, all as they stood at one moment. One long transaction would stop every table on the
 * embedded database, which has one connection. So the rows are first copied in slices, and then one short transaction
 * reads again only those that were written meanwhile.
 */
export async function readMoment(pool: pg.Pool, sources: Source[]): Promise<Buffer[][]> {
  const copies = sources.map((): Copies => new Map());
  for (const [index, source] of sources.entries()) {
    const keys = (await versionsIn(pool, source)).map(([key]) => key);
    await setTimeout(1);
    await eachSlice(keys, (slice) => copyRows(pool, source, slice, copies[index]!));
  }

  const catchUp = async (client: pg.PoolClient): Promise<Buffer[][]> => {
    const rows: Buffer[][] = [];
    for (const [index, source] of sources.entries()) {
      const [versions, copied] = [await versionsIn(client, source), copies[index]!];
      const changed = versions.filter(([key, version]) => copied.get(key)?.version !== version).map(([key]) => key);
      if (changed.length > 0) await copyRows(client, source, changed, copied);
      rows.push(versions.map(([key]) => copied.get(key)!.json));
    }
    return rows;
  };
  return inTransaction(pool, catchUp, "ISOLATION LEVEL REPEATABLE READ");
}

/** As one text, which the embedded database hands over many times faster than rows. */
async function versionsIn(reader: Reader, source: Source): Promise<[key: string, version: string][]> {
  const { table, key = "id", where = "true", values = [], order } = source;
  const { rows } = await reader.query<{ all: string | null }>(
    `SELECT string_agg(${key} || ' ' || xmin, ',' ${order ? `ORDER BY ${order}` : ""}) AS all FROM "${table}" WHERE ${where}`,
    values,
  );
  return rows[0]!.all?.split(",").map((pair) => pair.split(" ") as [string, string]) ?? [];
}

async function copyRows(reader: Reader, source: Source, keys: string[], copies: Copies): Promise<void> {
  const { table, key = "id", columns = "own.*" } = source;
  const { rows } = await reader.query<{ key: string; version: string; json: string }>(
    `SELECT ${key} AS key, xmin::text AS version, (SELECT to_jsonb(part) FROM (SELECT ${columns}) part)::text AS json
     FROM "${table}" own WHERE ${key} = ANY(string_to_array($1, ','))`,
    [keys.join()],
  );
  for (const row of rows) copies.set(row.key, { version: row.version, json: Buffer.from(row.json) });
}
