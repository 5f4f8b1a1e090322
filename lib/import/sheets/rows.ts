import Papa from "papaparse";
import readXlsxFile from "read-excel-file/universal";
import { HEADINGS_WITHIN, knownHeadings } from "./headings";

export interface SheetRow {
  line: number;
  cells: string[];
}

export interface Worksheet {
  name: string;
  rows: SheetRow[];
}

export async function workbookRows(bytes: Uint8Array): Promise<Worksheet[]> {
  const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheets.length > 1 ? sheet : "",
    rows: data.map((cells, index) => ({
      line: index + 1,
      cells: cells.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ""))),
    })),
  }));
}

/** Split at whichever separator makes a row with the most headings that we know, since titles and prose mislead a count. */
export function textRows(text: string): SheetRow[] {
  const score = (delimiter: string): number =>
    Math.max(
      0,
      ...split(text.slice(0, 20_000), delimiter)
        .slice(0, HEADINGS_WITHIN)
        .map(({ cells }) => knownHeadings(cells) * 100 + Math.min(99, cells.length)),
    );
  const delimiter = ["\t", ",", ";", "|"]
    .map((each) => ({ each, score: score(each) }))
    .sort((a, b) => b.score - a.score)[0]!.each;
  return split(text, delimiter);
}

function split(text: string, delimiter: string): SheetRow[] {
  let line = 1;
  // Typed files have a space after each separator, which would hide the quotation mark that follows it.
  const snug = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(snug, { delimiter, newline: "\n" }).data.map((cells) => {
    const row = { line, cells };
    line += cells.join("").split("\n").length;
    return row;
  });
}
