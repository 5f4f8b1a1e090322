import { z } from "zod";
import { checked, refuse } from "@/lib/refusal";
import { RULESETS } from "@/lib/rules/games";
import { name as nameSchema, prose, text } from "@/lib/rules/engine/schemas";
import { listed, quoted } from "@/lib/words";
import { Finder } from "../finds";
import type { RowKind } from "../finds";
import { clipped, tidied } from "../values";
import { columnFor, hasHeadings, headingRow } from "./headings";
import { numbersIn } from "./layout";
import type { Cells, Column } from "./layout";
import { layoutFor } from "./layouts";
import type { SheetRow, Worksheet } from "./rows";

const character = z.object({ name: nameSchema, player: text(80).default(""), notes: prose });

/** False if none of them is a table that could be ours. */
export function readSheets(sheets: Worksheet[], finder: Finder, incidental: boolean): boolean {
  const tables = sheets.filter(({ rows }) => hasHeadings(rows, finder.options));
  // A lone table that we cannot make out is offered for its columns to be matched.
  const unmatched = incidental ? [] : sheets.filter(({ rows }) => isTable(rows)).slice(0, 1);
  for (const { name, rows } of tables.length > 0 ? tables : unmatched) {
    readSheet(rows, name ? new Finder(`${finder.file}: ${name}`, finder.options, finder.reading) : finder);
  }
  return tables.length + unmatched.length > 0;
}

function isTable(rows: SheetRow[]): boolean {
  const head = headingRow(rows);
  const below = rows.filter(({ line, cells }) => line > (head?.line ?? 0) && cells.join("").trim());
  return (
    head !== undefined &&
    head.cells.length > 1 &&
    head.cells.every((cell) => cell.length < 60) &&
    below.length > 0 &&
    below.filter(({ cells }) => cells.length === head.cells.length).length * 2 > below.length
  );
}

function readSheet(rows: SheetRow[], finder: Finder): void {
  const { options } = finder;
  const head = headingRow(rows)!;
  const headings = head.cells.map(tidied);
  const fit = (columns: Column[]): number => headings.filter((heading) => columnFor(heading, columns)).length;
  const [{ ruleset, kind }] = (options.ruleset ? [options.ruleset] : RULESETS.map(({ name }) => name))
    .flatMap((name) =>
      (options.rows ? [options.rows] : (["creatures", "characters"] as const)).map((each) => ({
        ruleset: name,
        kind: each,
        fit: fit(layoutFor(name).columns[each]),
      })),
    )
    .sort((a, b) => b.fit - a.fit) as [{ ruleset: string; kind: RowKind; fit: number }];
  const layout = layoutFor(ruleset);
  const columns = layout.columns[kind];
  const keys = headings.map((heading) =>
    options.columns && Object.hasOwn(options.columns, heading)
      ? options.columns[heading]!
      : (columnFor(heading, columns)?.key ?? ""),
  );
  const body = rows.filter(
    ({ line, cells }) =>
      line > head.line && /[\p{L}\d]/u.test(cells.join("")) && cells.map(tidied).join() !== headings.join(),
  );

  finder.reading.sheets.push({
    file: finder.file,
    rows: kind,
    columns: headings
      .map((heading, index) => ({ heading, key: keys[index]!, example: clipped(body[0]?.cells[index] ?? "", 60) }))
      .filter(({ heading }) => heading),
    choices: columns.map(({ key, label }) => ({ value: key, label })),
  });
  const twice = keys.find((key, index) => key && keys.indexOf(key) !== index);
  if (twice)
    return finder.problem(
      head.line,
      `${listed(headings.filter((_, index) => keys[index] === twice).map(quoted))} mean the same column. Match the columns, or remove one.`,
    );
  if (!keys.includes("name"))
    return finder.problem(head.line, "No column is called Name. Match the columns, or rename one.");
  if (body.length === 0) return finder.problem(head.line, "There are no rows under the headings.");
  const unused = headings.filter((heading, index) => heading && !keys[index]);

  for (const { line, cells: typed } of body) {
    const cells: Cells = Object.fromEntries(
      keys.map((key, index) => [key, cleaned(typed[index] ?? "", key)]).filter(([key, cell]) => key && cell),
    );
    if (/^(?:grand |sub)?totals?:?$/i.test(cells.name ?? "")) continue;
    finder.record(line, cells.name ?? "", (remarks) => {
      if (!cells.name) refuse("This row has no name.");
      if (typed.slice(headings.length).join("").trim())
        refuse(
          `This row has more cells than there are headings. Put quotation marks round any text with a separator in it.`,
        );
      if (kind === "characters" && Object.keys(cells).length === 1 && typed.length < headings.length)
        refuse("This line is not a row of the table.");
      if (unused.length > 0) remarks.push(`Columns that were left out: ${listed(unused)}.`);
      if (kind === "creatures") return { kind: "creature", ruleset, block: layout.creature(cells, remarks) };
      if (numbersIn(cells, "level").level === undefined) remarks.push("No level is given, so it is 1.");
      return { kind: "character", ruleset, details: { ...checked(character, cells), sheet: layout.sheet(cells) } };
    });
  }
}

const PROSE = ["attacks", "attack", "traits", "description", "notes"];

/** Without the apostrophe that keeps a spreadsheet from taking text for a formula. */
function cleaned(cell: string, key: string): string {
  return (PROSE.includes(key) ? cell.trim() : tidied(cell)).replace(/^'(?=[=+\-@\d])/, "");
}
