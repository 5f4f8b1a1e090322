import { emptyReading, MOST_CREATURES, refuseTooMany } from "@/lib/import/finds";
import type { Reading, ReadOptions, SourceFile } from "@/lib/import/finds";
import type { Workers } from "../threads/workers";

const BATCH = { files: 25, bytes: 1_000_000 };

export interface Progress {
  stage: "Reading" | "Saving";
  done: number;
  total: number;
}

/** In small batches, so that there is progress to tell and no message between threads is large. */
export async function readAll(
  workers: Workers,
  sources: SourceFile[],
  options: ReadOptions,
  tell: (progress: Progress) => void = () => {},
): Promise<Reading> {
  const { files, problems } = await workers.run("unpack", sources);
  const whole = { ...emptyReading(), problems };
  for (let done = 0; done < files.length;) {
    tell({ stage: "Reading", done, total: files.length });
    let bytes = 0;
    const batch = files
      .slice(done, done + BATCH.files)
      .filter((file, index) => (bytes += file.bytes.length) <= BATCH.bytes || index === 0);
    const read = await workers.run("readFiles", batch, options);
    whole.finds.push(...read.finds);
    whole.problems.push(...read.problems);
    whole.passedOver.push(...read.passedOver);
    whole.sheets.push(...read.sheets);
    if (whole.finds.length > MOST_CREATURES) refuseTooMany();
    done += batch.length;
  }
  return whole;
}
