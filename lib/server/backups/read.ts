import { refuse } from "@/lib/refusal";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";

export const BACKUP_FORMAT = "tableside-backup";

export const backupHeader = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  /** The hashes of pictures that were left in the folder beside it. */
  pictures: z.array(z.string().regex(/^[\da-f]{64}$/)).default([]),
});

export async function* linesIn(path: string): AsyncGenerator<unknown> {
  let rest = "";
  try {
    for await (const text of pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8")) {
      const [first, ...later] = text.split("\n");
      rest += first;
      for (const line of later) {
        yield JSON.parse(rest);
        rest = line;
      }
    }
  } catch (error) {
    refuse(
      `That file is damaged, or is not a Tableside backup (${(error as Error).message}). Nothing was changed. A campaign's export goes in through Import.`,
    );
  }
}
