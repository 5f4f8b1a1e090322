import { checkCount, emptyReading } from "@/lib/import/finds";
import type { Reading, ReadOptions, SourceFile } from "@/lib/import/finds";
import type { Workers } from "../threads/workers";
import { vaultManifest } from "@/lib/import/story/manifest";
import { refuseTooManyPictures } from "@/lib/import/unpack";
import { parsedJson } from "@/lib/json";
import { isRefusal } from "@/lib/refusal";
import { MANIFEST_NAME, MOST_IMPORTED_PICTURE_BYTES } from "@/lib/story/dropped-pictures";
import { isPictureName } from "@/lib/story/links";
import { decoded } from "@/lib/text-files";
import { cleanPicture } from "../story/picture-files";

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
  const isPicture = ({ name }: SourceFile): boolean => isPictureName(name);
  if (sources.filter(isPicture).reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_IMPORTED_PICTURE_BYTES)
    refuseTooManyPictures();
  if (sources.length === 0) return emptyReading();
  const { files: unpacked, problems } = await workers.run(
    "unpack",
    sources.filter((file) => !isPicture(file)),
  );
  const whole = { ...emptyReading(), problems, pictures: [...sources, ...unpacked].filter(isPicture) };
  const files = unpacked.filter((file) => !isPicture(file) && !tookManifest(file, whole));
  const ownVaults = whole.manifests.map(({ file }) => file.slice(0, -MANIFEST_NAME.length));
  const readInto = async (all: SourceFile[], bases: Reading["bases"]): Promise<void> => {
    for (let done = 0; done < all.length;) {
      tell({ stage: "Reading", done, total: all.length });
      let bytes = 0;
      const batch = all
        .slice(done, done + BATCH.files)
        .filter((file, index) => (bytes += file.bytes.length) <= BATCH.bytes || index === 0);
      addReading(whole, await workers.run("readFiles", batch, { ...options, ownVaults, bases }));
      done += batch.length;
    }
  };
  await readInto(files, {});
  // A note that builds on a stat block in another note is read again, now that all of them are known.
  const again = new Set(whole.unresolved);
  const isKept = ({ file }: { file: string }): boolean => !again.has(file);
  Object.assign(whole, {
    finds: whole.finds.filter(isKept),
    problems: whole.problems.filter(isKept),
    notes: whole.notes.filter(isKept),
  });
  await readInto(
    files.filter(({ name }) => again.has(name)),
    whole.bases,
  );
  whole.pictures = await wholePictures(whole, tell);
  return whole;
}

function addReading(whole: Reading, read: Reading): void {
  whole.notes.push(...read.notes);
  whole.pictures.push(...read.pictures);
  whole.finds.push(...read.finds);
  whole.problems.push(...read.problems);
  whole.passedOver.push(...read.passedOver);
  whole.sheets.push(...read.sheets);
  whole.unresolved.push(...read.unresolved);
  Object.assign(whole.bases, read.bases);
  checkCount(whole.finds);
}

function tookManifest({ name, bytes }: SourceFile, reading: Reading): boolean {
  if (name.split("/").at(-1) !== MANIFEST_NAME) return false;
  const manifest = vaultManifest.safeParse(parsedJson(decoded(bytes))).data;
  if (manifest) reading.manifests.push({ file: name, manifest });
  else
    reading.problems.push({
      file: name,
      line: null,
      message: "This is damaged or from a newer version, so the pages come without their order, kinds and pins.",
    });
  return true;
}

/** One that cannot be used is a problem of its own, and the rest go on. */
async function wholePictures(
  { pictures, problems }: Reading,
  tell: (progress: Progress) => void,
): Promise<SourceFile[]> {
  const kept: SourceFile[] = [];
  for (const [done, picture] of pictures.entries()) {
    tell({ stage: "Reading", done, total: pictures.length });
    try {
      kept.push({ ...picture, bytes: (await cleanPicture(picture.bytes)).bytes });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problems.push({ file: picture.name, line: null, message: error.message });
    }
  }
  return kept;
}
