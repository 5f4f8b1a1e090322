import { unzipSync } from "fflate";
import { isRefusal, refuse } from "@/lib/refusal";
import type { Fault, SourceFile } from "./finds";

export const MOST_BYTES = 200_000_000;
const DEEPEST_ZIP = 3;
const MOST_FILES = 50_000;
const CLUTTER =
  /(?:^|\/)(?:__MACOSX|\.git|\.trash|node_modules)\/|(?:^|\/)\._|\.(?:png|jpe?g|webp|gif|svg|mp[34]|ogg|webm|wav)$/i;

export function refuseTooLarge(): never {
  return refuse(`An import can be at most ${MOST_BYTES / 1_000_000} MB after unpacking.`, "too-large");
}

/** Pictures, sounds and the files that tools leave behind, none of which count towards the limit. */
export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;
}

/** Opens zips, but leaves Office's own whole. Sizes are read from each index first, so a bomb is never inflated. */
export function unpack(files: SourceFile[]): { files: SourceFile[]; problems: Fault[] } {
  const problems: Fault[] = [];
  let [bytes, count] = [0, 0];
  const admit = (size: number): void => {
    if ((bytes += size) > MOST_BYTES) refuseTooLarge();
    if (++count > MOST_FILES) refuse(`An import holds at most ${MOST_FILES.toLocaleString("en")} files.`, "too-large");
  };

  const open = (file: SourceFile, depth: number): SourceFile[] => {
    if (!isZip(file.bytes)) return [file];
    try {
      const names: string[] = [];
      bytes -= file.bytes.length;
      unzipSync(file.bytes, {
        filter: ({ name, originalSize }) => (names.push(name), isClutter(name) || admit(originalSize), false),
      });
      if (names.includes("[Content_Types].xml")) return [file];
      if (depth >= DEEPEST_ZIP) throw new Error("zips are nested too deeply");
      return Object.entries(
        unzipSync(file.bytes, { filter: ({ name }) => !name.endsWith("/") && !isClutter(name) }),
      ).flatMap(([name, inner]) => open({ name: `${file.name}/${name}`, bytes: inner, incidental: true }, depth + 1));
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
  for (const file of files) admit(file.bytes.length);
  return { files: files.flatMap((file) => open(file, 0)), problems };
}
