import Papa from "papaparse";
import type { StatBlock } from "@/lib/rules/engine/state";
import type { RowKind } from "../finds";
import type { Column } from "./layout";
import { layoutFor } from "./layouts";

/** With a byte-order mark, without which Excel misreads accents. Text that could pass for a formula gets an apostrophe. */
function csv(columns: Column[], rows: (string | number)[][]): string {
  const data = [columns.map(({ label }) => label), ...rows];
  return `\ufeff${Papa.unparse(data, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}

export function templateCsv(ruleset: string, kind: RowKind): string {
  const columns = layoutFor(ruleset).columns[kind];
  return csv(columns, [columns.map(({ example }) => example)]);
}

export function bestiaryCsv(ruleset: string, blocks: StatBlock[]): string {
  const { columns, cellsOf } = layoutFor(ruleset);
  return csv(
    columns.creatures,
    blocks.map(cellsOf).map((cells) => columns.creatures.map(({ key }) => cells[key] ?? "")),
  );
}
