import type pg from "pg";

export async function rowsOf<Row>(client: pg.PoolClient, table: string, columns = "*"): Promise<Row[]> {
  const sql = `SELECT to_jsonb(own)::text AS row FROM (SELECT ${columns} FROM "${table}") own`;
  return (await client.query<{ row: string }>(sql)).rows.map(({ row }) => JSON.parse(row));
}

export async function insertRows(client: Pick<pg.Pool, "query">, table: string, rows: unknown[]): Promise<void> {
  await client.query(
    `INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb)`,
    [JSON.stringify(rows)],
  );
}
