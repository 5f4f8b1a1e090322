import { isMarkdownName, wantedPictures } from "@/lib/story/dropped-pictures";
import { isPictureName } from "@/lib/story/links";

/** Pictures and sound make up most of a Foundry world or a vault. Only the pictures that a note names are read. */
const UNREAD = /\.(?:mp[34]|ogg|webm|wav)$|(?:^|\/)\.(?:git|trash|obsidian)\//i;

/** A larger one in a folder is a rulebook, and not homebrew. */
const LARGEST_PDF = 10_000_000;

export interface Upload {
  /** With its folders, if it came in one. */
  path: string;
  file: Blob;
}

export function chosenFiles(files: FileList | null): Promise<Upload[]> {
  return worthSending([...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<Upload[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? worthSending((await Promise.all(entries.map(filesUnder))).flat()) : chosenFiles(files);
}

async function worthSending(uploads: Upload[]): Promise<Upload[]> {
  const kept = uploads.filter(
    ({ path, file }) =>
      !path.includes("/") || !(UNREAD.test(path) || (/\.pdf$/i.test(path) && file.size > LARGEST_PDF)),
  );
  const hasPictures = kept.some(({ path }) => path.includes("/") && isPictureName(path));
  // The detector of encodings is large, so it is fetched only when it is needed.
  const textOf = async ({ file }: Upload): Promise<string> =>
    (await import("@/lib/text-files")).decoded(new Uint8Array(await file.arrayBuffer()));
  const notes = await Promise.all(kept.filter(({ path }) => hasPictures && isMarkdownName(path)).map(textOf));
  const isWanted = wantedPictures(
    kept.map(({ path }) => path),
    notes,
  );
  return kept
    .filter(({ path }) => !path.includes("/") || !isPictureName(path) || isWanted(path))
    .sort((a, b) => a.path.localeCompare(b.path));
}

async function filesUnder(entry: FileSystemEntry): Promise<Upload[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Upload[] = [];
  // A folder is handed over a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await filesUnder(inner)));
  }
}
