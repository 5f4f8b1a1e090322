import { RULESETS } from "@/lib/rules/games";
import { folded } from "@/lib/words";
import type { ReadOptions } from "../finds";
import { tidied } from "../values";
import { SHARED_COLUMNS } from "./layout";
import type { Column } from "./layout";
import { layoutFor } from "./layouts";
import type { SheetRow } from "./rows";

/** How many rows of titles may stand above the headings. */
export const HEADINGS_WITHIN = 30;

/** Case, spacing, punctuation and a unit in brackets do not count. */
function bare(heading: string): string {
  return folded(heading.slice(0, 100))
    .replace(/\([^()]*\)/g, "")
    .replace(/[^a-z\d]/g, "");
}

export function columnFor(heading: string, columns: Column[]): Column | undefined {
  const said = bare(heading);
  return (
    columns.find(({ label }) => bare(label) === said) ??
    columns.find(({ key, also = [] }) => [key, ...also].some((each) => bare(each) === said))
  );
}

let known: Set<string> | undefined;

export function knownHeadings(cells: string[]): number {
  known ??= new Set(
    RULESETS.flatMap(({ name }) => Object.values(layoutFor(name).columns).flat()).flatMap(({ key, label, also = [] }) =>
      [key, label, ...also].map(bare),
    ),
  );
  return new Set(cells.map(bare).filter((each) => known!.has(each))).size;
}

/** The row that heads the table: the one with most known headings, or failing that the first of the fullest. */
export function headingRow(rows: SheetRow[]): SheetRow | undefined {
  const score = ({ cells }: SheetRow): number =>
    (knownHeadings(cells) > 1 ? knownHeadings(cells) * 1000 : 0) + cells.filter((cell) => cell.trim()).length;
  return rows.slice(0, HEADINGS_WITHIN).toSorted((a, b) => score(b) - score(a))[0];
}

export function hasHeadings(rows: SheetRow[], { columns = {} }: ReadOptions): boolean {
  const cells = headingRow(rows)?.cells ?? [];
  const isName = (cell: string): boolean =>
    columns[tidied(cell)] === "name" || columnFor(cell, [SHARED_COLUMNS.name("")]) !== undefined;
  return cells.some(isName) && knownHeadings(cells) > 2;
}
