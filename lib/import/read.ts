import { load, loadAll } from "js-yaml";
import { isFields, parsedJson } from "@/lib/json";
import { isRefusal, refuse } from "@/lib/refusal";
import { decoded } from "@/lib/text-files";
import { readFoundry, withoutUnread } from "./archmage/foundry";
import { readObsidian } from "./archmage/obsidian";
import { readPastedPower } from "./archmage/pasted-power";
import { readStatBlocks, whyNoStatBlock } from "./archmage/stat-blocks";
import { emptyReading, Finder } from "./finds";
import type { Reading, ReadOptions, SourceFile } from "./finds";
import { readImprovedInitiative } from "./improved-initiative";
import { readMonsterTxt } from "./oangband/monster-txt";
import { readOwnFile } from "./own-files";
import { hasHeadings } from "./sheets/headings";
import { readSheets } from "./sheets/read-sheets";
import { textRows, workbookRows } from "./sheets/rows";
import { isZip } from "./unpack";
import { YAML_OPTIONS } from "./values";
import { isNoteName, readNote } from "./story/notes";
import { documentText, whyUnread } from "./documents";
import { readListedMonster } from "./archmage/keyed-monster";

const UNKNOWN =
  "This is not a stat block, a power, a spreadsheet with a Name column, or a Foundry, Obsidian, Improved Initiative, Oangband or Tableside file.";

/** Reads files that are unpacked already. Each one's format is told from its content. */
export async function readFiles(files: SourceFile[], options: ReadOptions): Promise<Reading> {
  const reading = emptyReading();
  for (const file of files) {
    const finder = new Finder(file.name, options, reading);
    try {
      if (isNoteName(file.name)) {
        await readNote(file, finder, readFile);
        continue;
      }
      if (await readFile(file, finder)) continue;
      if (file.incidental) reading.passedOver.push(file.name);
      else finder.problem(null, file.bytes.length === 0 ? "The file is empty." : UNKNOWN);
    } catch (error) {
      if (isRefusal(error) && error.code === "too-large") throw error;
      const { message, mark } = error as Error & { mark?: { line: number } };
      finder.problem(
        mark ? mark.line + 1 : null,
        isRefusal(error) ? message : `This cannot be read: ${message.split("\n")[0]}.`,
      );
    }
  }
  return reading;
}

/** False when it is nothing that we read. */
async function readFile({ bytes, incidental = false }: SourceFile, finder: Finder): Promise<boolean> {
  const cause = whyUnread(bytes);
  if (cause) return incidental ? false : refuse(cause);
  const document = await documentText(bytes);
  if (document !== null)
    return (
      readStatBlocks(document, finder) ||
      readPastedPower(document, finder) ||
      (!incidental && refuse(whyNoStatBlock(document) ?? "No 13th Age stat block was found in it."))
    );
  if (isZip(bytes)) return readSheets(await workbookRows(bytes), finder, incidental);

  const text = decoded(bytes).replace(/\r\n?/g, "\n").normalize();
  if (text.includes("\0")) return incidental ? false : refuse("This is not text: it holds a NUL character.");
  if (/â€|‚Ä/.test(text))
    finder.problem(
      null,
      "Its dashes and quotation marks are garbled, as when one byte of a UTF-8 file is damaged. Open it and save it again as UTF-8.",
    );
  // As it comes when it is copied from a chat or a web page.
  const unfenced = text
    .trim()
    .replace(/^```(?:json)?\n([^]*)\n```$/, "$1")
    .replace(/^(?:\/\/|# ).*\n(?=\s*[{[])/, "");
  if (/^\s*(?:\{\s*["“]|\[\s*\{)/.test(unfenced))
    return readJson(text.trim() === unfenced ? text : unfenced, finder, incidental);
  if (readObsidian(text, finder) || readMonsterTxt(text, finder)) return true;
  if (/^type: *["']?(?:npc|character|power|equipment)\b/m.test(text) && /^(?:system|data):/m.test(text)) {
    return loadAll(withoutUnread(text), YAML_OPTIONS)
      .map((actor) => readFoundry(actor, null, finder))
      .includes(true);
  }
  if (readPastedPower(text, finder)) return true;
  // A page of stat blocks often has an index that looks like a spreadsheet, and a spreadsheet's cells can hold stat blocks' lines.
  const rows = textRows(text);
  const isSheet = hasHeadings(rows, finder.options) && !/^\W*init(?:iative)?\W*\d|>initiative:/im.test(text);
  if (!isSheet && readStatBlocks(text, finder)) return true;
  const lack = isSheet || incidental ? undefined : whyNoStatBlock(text);
  return lack ? refuse(lack) : readSheets([{ name: "", rows }], finder, incidental);
}

function readJson(text: string, finder: Finder, incidental: boolean): boolean {
  const read = (value: unknown, line: number | null): boolean =>
    Array.isArray(value)
      ? value.map((each) => read(each, line)).includes(true)
      : readOwnFile(value, finder) ||
        readFoundry(value, line, finder) ||
        readListedMonster(value, line, finder) ||
        readImprovedInitiative(value, finder);
  const whole = parsedJson(text);
  if (whole !== undefined) return read(whole, null);
  if (incidental && !/"(?:npc|character|tableside)"|"Creatures\./.test(text)) return false;

  const lines = text.split("\n").map((line) => ({ line, value: parsedJson(line) }));
  // JSON is YAML, whose reader forgives a trailing comma and can say on which line anything worse is.
  if (!lines.some(({ line, value }) => line.startsWith("{") && isFields(value)))
    return read(load(text, YAML_OPTIONS), null);

  // Foundry's old packs have a record to a line, and a later one replaces an earlier with its id.
  const idOf = (value: unknown): unknown => (isFields(value) ? value._id : undefined);
  const last = new Map(lines.map(({ value }) => [idOf(value), value]));
  const known = lines.map(({ line, value }, index) => {
    if (value === undefined && line.trim()) finder.problem(index + 1, "This line is not whole JSON.");
    return (idOf(value) === undefined || last.get(idOf(value)) === value) && read(value, index + 1);
  });
  return known.includes(true);
}
