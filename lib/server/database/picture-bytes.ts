import { setImmediate } from "node:timers/promises";
import type pg from "pg";

const PART_BYTES = 500_000;

/** In parts, since a large map would keep the embedded database busy for a second. A hash always means the same bytes. */
export async function readPictureFile(reader: Pick<pg.Pool, "query">, hash: string): Promise<Buffer | null> {
  const parts: Buffer[] = [];
  do {
    const { rows } = await reader.query<{ part: Buffer }>(
      `SELECT substring(bytes FROM $2::int FOR ${PART_BYTES}) AS part FROM "PictureFile" WHERE hash = $1`,
      [hash, parts.length * PART_BYTES + 1],
    );
    if (!rows[0]) return null;
    parts.push(rows[0].part);
    await setImmediate();
  } while (parts.at(-1)!.length === PART_BYTES);
  return Buffer.concat(parts);
}

/** Sent as bytes, where Prisma would first write them out as text. */
export async function writePictureFile(pool: pg.Pool, hash: string, bytes: Uint8Array): Promise<void> {
  await pool.query(`INSERT INTO "PictureFile" (hash, bytes) VALUES ($1, $2) ON CONFLICT DO NOTHING`, [
    hash,
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  ]);
}
