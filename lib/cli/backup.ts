import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { refuse } from "@/lib/refusal";
import { restoreFrom } from "@/lib/server/backups/restore";
import { backUpTo } from "@/lib/server/backups/write";
import { mustHaveData, withData } from "./data";
import type { DataOptions } from "./data";
import { causeOf } from "./files";
import { print } from "./output";
import { plural } from "@/lib/words";

const IN_THE_APP = "Settings → Backups";

export async function backup(root: string, file: string, options: DataOptions): Promise<void> {
  mustHaveData(options);
  await withData(root, options, IN_THE_APP, (database) =>
    backUpTo(database, resolve(file)).catch((error: unknown) =>
      refuse(`${file} could not be written: ${causeOf(error)}.`),
    ),
  );
  print(options, { file: resolve(file) }, () => [`Everything is saved in ${file}.`]);
}

export async function restore(root: string, file: string, options: DataOptions): Promise<void> {
  if (!existsSync(file)) refuse(`${file} cannot be read: there is no such file.`);
  const { saved, missingPictures } = await withData(root, options, IN_THE_APP, (database) =>
    restoreFrom(database, file),
  );
  print(options, { saved, ...(missingPictures > 0 && { missingPictures }) }, () => [
    `Restored from ${file}.`,
    ...(missingPictures > 0
      ? [
          `${plural(missingPictures, "picture")} could not be restored. Put the backups' pictures folder beside the file, and restore again.`,
        ]
      : []),
    `What was there before is saved in ${saved}.`,
  ]);
}
