import type { ReferenceEntry } from "@/lib/rules/engine/reference";

export type Entry = Omit<ReferenceEntry, "section">;

export function condition(name: string, title: string, ...paragraphs: string[]): Entry {
  return { slug: name, title, paragraphs, commands: [`WHO ${name} [duration]`, `WHO no ${name}`] };
}

/** Table rows that start with the span of rolls or scores that each covers. */
export function banded<Row extends { upTo: number }>(
  rows: readonly Row[],
  lowest: number,
  cells: (row: Row) => (string | number)[],
): (string | number)[][] {
  return rows.map((row, index) => {
    const from = (rows[index - 1]?.upTo ?? lowest - 1) + 1;
    return [from === row.upTo ? String(from) : `${from}–${row.upTo}`, ...cells(row)];
  });
}
