import { unzipSync } from "fflate";
import { isRefusal, refuse } from "@/lib/refusal";
import type { Fault, SourceFile } from "./finds";
import { isMarkdownName, wantedPictures, MOST_IMPORTED_PICTURE_BYTES } from "@/lib/story/dropped-pictures";
import { MOST_PICTURE_BYTES, PICTURE_TOO_LARGE } from "@/lib/story/kinds";
import { isPictureName } from "@/lib/story/links";
import { decoded } from "@/lib/text-files";

export const MOST_BYTES = 200_000_000;
const DEEPEST_ZIP = 3;
const MOST_FILES = 50_000;
const CLUTTER = /(?:^|\/)(?:__MACOSX|\.git|\.trash|node_modules)\/|(?:^|\/)\._|\.(?:mp[34]|ogg|webm|wav)$/i;

export function refuseTooLarge(): never {
  return refuse(`An import can be at most ${MOST_BYTES / 1_000_000} MB after unpacking.`, "too-large");
}

/** Sounds, the files that tools leave behind, and pictures unless a note wants them. None counts towards the limit. */
export function isClutter(path: string): boolean {
  return CLUTTER.test(path) || isPictureName(path);
}

/** Given the names of a folder's files and a way to read its notes, says which files are to be read. */
export function worthReading(paths: string[], read: (path: string) => Uint8Array): (path: string) => boolean {
  const notes = paths.some(isPictureName) ? paths.filter((path) => isMarkdownName(path) && !isClutter(path)) : [];
  const isWanted = wantedPictures(
    paths,
    notes.map((path) => decoded(read(path))),
  );
  return (path) => !isClutter(path) || (!CLUTTER.test(path) && isWanted(path));
}

export function refuseTooManyPictures(): never {
  return refuse(`An import can hold at most ${MOST_IMPORTED_PICTURE_BYTES / 1_000_000} MB of pictures.`, "too-large");
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;
}

/** Opens zips, but leaves Office's own whole. Sizes are read from each index first, so a bomb is never inflated. */
export function unpack(files: SourceFile[]): { files: SourceFile[]; problems: Fault[] } {
  const problems: Fault[] = [];
  let [bytes, pictureBytes, count] = [0, 0, 0];
  const admit = (size: number, name: string): void => {
    if (isPictureName(name) && (pictureBytes += size) > MOST_IMPORTED_PICTURE_BYTES) refuseTooManyPictures();
    if (!isPictureName(name) && (bytes += size) > MOST_BYTES) refuseTooLarge();
    if (++count > MOST_FILES) refuse(`An import holds at most ${MOST_FILES.toLocaleString("en")} files.`, "too-large");
  };

  const open = (file: SourceFile, depth: number): SourceFile[] => {
    if (!isZip(file.bytes)) return [file];
    if (depth > 0) bytes -= file.bytes.length;
    try {
      const names: string[] = [];

      unzipSync(file.bytes, {
        filter: ({ name, originalSize }) => (names.push(name), isClutter(name) || admit(originalSize, name), false),
      });
      if (names.includes("[Content_Types].xml") || (names.includes("mimetype") && names.includes("content.xml")))
        return [file];
      if (depth >= DEEPEST_ZIP) throw new Error("zips are nested too deeply");
      const inside = unzipSync(file.bytes, { filter: ({ name }) => !name.endsWith("/") && !isClutter(name) });
      const isWorth = worthReading(names, (name) => inside[name]!);
      const pictures = unzipSync(file.bytes, {
        filter({ name, originalSize }) {
          if (!isPictureName(name) || !isWorth(name)) return false;
          if (originalSize <= MOST_PICTURE_BYTES) return (admit(originalSize, name), true);
          problems.push({ file: `${file.name}/${name}`, line: null, message: PICTURE_TOO_LARGE });
          return false;
        },
      });
      return Object.entries({ ...inside, ...pictures }).flatMap(([name, inner]) =>
        open({ name: `${file.name}/${name}`, bytes: inner, incidental: true }, depth + 1),
      );
    } catch (error) {
      if (isRefusal(error)) throw error;
      problems.push({
        file: file.name,
        line: null,
        message: `This zip cannot be opened: ${(error as Error).message}.`,
      });
      return [];
    }
  };
  // A zip counts as what is in it.
  for (const file of files) admit(isZip(file.bytes) ? 0 : file.bytes.length, file.name);
  return { files: files.flatMap((file) => open(file, 0)), problems };
}
