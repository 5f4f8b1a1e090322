import { blocksOf, everyBlock } from "@/lib/story/blocks";
import { MOST_PAGE_CHARACTERS } from "@/lib/story/kinds";
import { outlineOf } from "@/lib/story/outline";
import { emptyReading, Finder } from "../finds";
import type { SourceFile } from "../finds";
import { refuse } from "@/lib/refusal";
import { decoded } from "@/lib/text-files";
import { plural } from "@/lib/words";
import { isZip } from "../unpack";

export function isNoteName(name: string): boolean {
  return /\.(?:md|markdown|docx)$/i.test(name) && !/\.excalidraw\.md$|(?:^|\/)~\$/i.test(name);
}

/** With more prose than this outside its stat blocks, a note is a page as well. */
const MOST_WORDS_BESIDE_A_BLOCK = 40;

/** A note is a page unless it is only stat blocks. `readCreatures` reads it as any other file would be read. */
export async function readNote(
  file: SourceFile,
  finder: Finder,
  readCreatures: (file: SourceFile, finder: Finder) => Promise<boolean>,
): Promise<void> {
  const { reading, options } = finder;
  const found = emptyReading();
  const isOurs = options.ownVaults?.some((folder) => file.name.startsWith(folder));
  const word = isZip(file.bytes) ? await (await import("./word")).readWord(file) : null;
  const text = (word?.text ?? decoded(file.bytes)).replace(/\r\n?/g, "\n").normalize().toWellFormed().trim();
  if (text.includes("\0")) refuse("This is not text: it holds a NUL character.");
  // A table with a Name column is a list of people far more often than it is a spreadsheet of creatures.
  const mayHoldCreatures = /statblock|```13a|\b(?:hp|hit points|initiative)\b|"tableside"/i.test(text);
  if (!isOurs && mayHoldCreatures)
    await readCreatures({ ...file, incidental: true }, new Finder(file.name, options, found));
  Object.assign(reading.bases, found.bases);
  reading.unresolved.push(...found.unresolved);
  const isSheet = found.sheets.length > 0 && found.problems.length === 0;
  const hasCreatures =
    found.sheets.length > 0 ? isSheet && found.finds.length > 0 : found.finds.length + found.problems.length > 0;
  if (hasCreatures) {
    reading.finds.push(...found.finds);
    reading.problems.push(...found.problems);
    reading.sheets.push(...found.sheets);
    if (!saysMore(text, word ? null : (found.finds[0] ?? found.problems[0])!.line)) return;
  }
  if (text === "" && !file.incidental) return finder.problem(null, "The file is empty.");
  if (text.length > MOST_PAGE_CHARACTERS)
    return finder.problem(null, `A page can hold at most ${plural(MOST_PAGE_CHARACTERS, "character")}. Split it up.`);
  reading.notes.push({ file: file.name, text, incidental: file.incidental ?? false });
  reading.pictures.push(...(word?.pictures ?? []));
}

/** What follows a stat block in prose cannot be told from the block, so there only the parts of a page count. */
function saysMore(text: string, firstLine: number | null): boolean {
  const blocks = everyBlock(blocksOf(text));
  const isFenced =
    blocks.some((block) => block.kind === "fence" && ["statblock", "13a"].includes(block.language)) ||
    /^statblock: *true/im.test(text);
  const outside = blocks.filter(({ kind, line }) => kind === "prose" && (isFenced || line + 1 < (firstLine ?? 0)));
  const words = outside.flatMap((block) => block.text.split(/\s+/)).length;
  const { tables, pictures } = outlineOf({ title: "", kind: "page", text });
  const hasParts =
    blocks.some((block) => block.kind === "box" && block.label !== "" && block.use !== "note") || tables.length > 0;
  return words > MOST_WORDS_BESIDE_A_BLOCK || hasParts || (!isFenced && (pictures.length > 0 || text.includes("[[")));
}
