import { listed } from "@/lib/words";
import { everyBlock, type Block } from "./blocks";
import { meansHeading, nameKey, plainWords } from "./links";

export interface TableRow {
  from: number;
  to: number;
  cells: string[];
}

export interface RandomTable {
  name: string;
  heading: string;
  /** The id after `^` that stands under it. */
  blockId: string;
  /** Of the block that it is written in. */
  line: number;
  dice: string;
  columns: string[];
  rows: TableRow[];
  /** It names no die, so it is rolled only where a dice roller's link asks for it. */
  byLinkOnly: boolean;
  /** What does not fit between its die and its rows. */
  remark: string;
}

const DIE = /(?<![\p{L}\d])(\d{0,2})d(\d{1,4}|%)(?:\s?([+-])\s?(\d{1,3}))?(?![\p{L}\d])/iu;
const RANGE = /^(\d{1,4})(?:\s*(?:[-–—,]|to)\s*(\d{1,4})|(\+| or (?:more|higher))|( or (?:less|lower)))?/;
const DIVIDER = /^[\s|:]*-[\s|:-]*$/;
const BLOCK_ID = /(?:^|\s)\^([\w-]+)\s*$/;

type Found = Pick<RandomTable, "columns"> & {
  label: string;
  rows: { range: string; cells: string[] }[];
  listed: boolean;
};

/** On a page that is itself a table, a list needs no die. */
export function tablesOf(blocks: Block[], page: { title: string; kind: string }): RandomTable[] {
  const all = everyBlock(blocks);
  const tables: RandomTable[] = [];
  let heading = "";
  let isFirst = true;
  let box = { title: "", end: 0 };
  for (const [index, block] of all.entries()) {
    if (block.kind === "heading") [heading, isFirst] = [plainWords(block.text).trim(), true];
    if (block.kind === "box")
      box = { title: plainWords(block.title).trim(), end: block.line + block.text.split("\n").length };
    if (block.kind !== "prose") continue;
    const lines = block.text.replace(BLOCK_ID, "").split("\n");
    const found = pipeTableIn(lines) ?? listIn(lines);
    if (!found) continue;
    const lead = plainWords(found.listed && !found.label ? (all[index - 1]?.text ?? "") : found.label).trim();
    const isCaption = DIE.test(lead) && (!found.listed || (lead.length < 60 && !/[.!?]$|^dice/.test(lead)));
    const titled: string = (block.line < box.end && box.title) || (isFirst ? heading || page.title : "");
    const dieFrom = isCaption ? lead : found.listed && DIE.test(titled) ? titled : "";
    const next = all[index + 1]?.text ?? "";
    const blockId = BLOCK_ID.exec(block.text)?.[1] ?? (next.startsWith("^") ? BLOCK_ID.exec(next)?.[1] : "") ?? "";
    const byLinkOnly = !dieFrom && page.kind !== "table";
    if (byLinkOnly && !blockId) continue;
    const names = [found.listed && isCaption ? lead : "", titled, found.columns.join(", "), heading, page.title];
    const name = names.map(withoutDie).find(Boolean) ?? page.title;
    tables.push({
      name: unused(name, tables),
      heading,
      blockId,
      line: block.line,
      byLinkOnly,
      ...numbered(found, dieFrom),
    });
    isFirst = false;
  }
  return tables;
}

function unused(name: string, tables: RandomTable[]): string {
  const taken = new Set(tables.map((table) => table.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} ${count}`;
  return free;
}

function withoutDie(heading: string): string {
  return heading
    .replace(DIE, "")
    .replace(/\(\s*(?:roll\s*)?\)|^roll\b(?: an?\b)?/gi, "")
    .replace(/^[\s:.–—-]+|[\s:–—-]+$/g, "");
}

function cellsOf(line: string): string[] {
  const cells = line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|(?![^[\]]*\]\])/);
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

function pipeTableIn(lines: string[]): Found | null {
  const divider = lines.findIndex((line, index) => index > 0 && line.includes("|") && DIVIDER.test(line));
  if (divider < 0) return null;
  const head = cellsOf(lines[divider - 1]!).map((cell) => plainWords(cell));
  const body = lines
    .slice(divider + 1)
    .filter((line) => line.includes("|"))
    .map(cellsOf);
  if (body.length === 0) return null;
  const isDie = (cell: string): boolean => DIE.test(cell);
  if (!isDie(head[0]!) || head.length < 2)
    return { label: "", listed: false, columns: head, rows: body.map((cells) => ({ range: "", cells })) };
  // A long table is often printed as two halves, side by side.
  const starts = head.flatMap((cell, index) => (cell === head[0] ? index : []));
  const width = starts[1] ?? head.length;
  const rows = starts.flatMap((start) =>
    body.map((cells) => ({ range: plainWords(cells[start] ?? ""), cells: cells.slice(start + 1, start + width) })),
  );
  return {
    label: head[0]!,
    listed: false,
    columns: head.slice(1, width),
    rows: rows.filter(({ range, cells }) => range || cells.some(Boolean)),
  };
}

function listIn(lines: string[]): Found | null {
  const item = /^(?:(\d{1,4}\s*[-–]\s*\d{1,4})[.):]?|(\d{1,4})[.)]|[-*+](?! \[))\s+(.*)/;
  const first = lines.findIndex((line) => item.test(line));
  if (first < 0) return null;
  const rows: Found["rows"] = [];
  for (const line of lines.slice(first)) {
    const [, range, number, text] = item.exec(line) ?? [];
    if (text !== undefined) rows.push({ range: range ?? number ?? "", cells: [text.trim()] });
    else if (line.trim()) rows.at(-1)!.cells[0] += ` ${line.trim()}`;
  }
  // Markdown counts a list up from its first number, whatever the later ones are.
  const counted = rows.every(({ range }) => /^\d+$/.test(range));
  const from = Number(rows[0]!.range);
  return {
    label: lines[first - 1] ?? "",
    listed: true,
    columns: [],
    rows: counted ? rows.map((row, index) => ({ ...row, range: String(from + index) })) : rows,
  };
}

function numbered(
  { rows: written, columns }: Found,
  dieFrom: string,
): Pick<RandomTable, "dice" | "columns" | "rows" | "remark"> {
  const [, count, sides, sign = "", plus = ""] = DIE.exec(dieFrom) ?? [];
  const hasRanges = written.some(({ range }) => RANGE.test(range));
  const value = (digits: string): number => (digits === "00" ? 100 : Number(digits));
  const rows = written.flatMap(({ range, cells }, index): TableRow | [] => {
    if (!hasRanges) return { from: index + 1, to: index + 1, cells };
    const [, from, to = from, more, less] = RANGE.exec(range) ?? [];
    return from ? { from: less ? -9999 : value(from), to: more ? 9999 : value(to!), cells } : [];
  });
  const top = rows.reduce((most, { from, to }) => Math.max(most, to === 9999 ? from : to), 1);
  const [dice, faces, bonus] = [Number(count || 1), sides === "%" ? 100 : Number(sides ?? top), Number(sign + plus)];
  const isD66 = faces === 66 && top === 66 && rows[0]?.from === 11;
  const totals = isD66
    ? Array.from({ length: 36 }, (_, index) => 11 + Math.floor(index / 6) * 10 + (index % 6))
    : Array.from({ length: Math.min(dice * (faces - 1) + 1, 10_000) }, (_, index) => dice + bonus + index);
  const reach = (total: number): number => rows.filter(({ from, to }) => from <= total && total <= to).length;
  const some = (numbers: number[]): string =>
    listed([...numbers.slice(0, 4).map(String), ...(numbers.length > 4 ? ["more"] : [])]);
  const reached = totals.map(reach);
  const [missing, doubled] = [
    totals.filter((_, index) => reached[index] === 0),
    totals.filter((_, index) => reached[index]! > 1),
  ];
  const remarks = [
    missing.length > 0 && `No row has ${some(missing)}.`,
    doubled.length > 0 && `Two rows have ${some(doubled)}, and the first is used.`,
    top > totals.at(-1)! && `The die cannot reach ${top}.`,
    rows.length < written.length && "A row with no number is never rolled.",
  ];
  return {
    dice: isD66 ? "d6*10+d6" : `${dice > 1 ? dice : ""}d${faces}${sign}${plus}`,
    columns,
    rows,
    remark: remarks.filter(Boolean).join(" "),
  };
}

/** `part` is what follows the # of a link. With none, it is the page's first table. */
export function tableAt<Table extends Pick<RandomTable, "name" | "heading" | "blockId">>(
  tables: Table[],
  part: string,
): Table | undefined {
  if (part === "") return tables[0];
  if (part.startsWith("^")) return tables.find(({ blockId }) => nameKey(blockId) === nameKey(part.slice(1)));
  return (
    tables.find(({ name }) => name === part) ??
    tables.find(({ name, heading }) => meansHeading(part, name) || meansHeading(part, heading))
  );
}

/** A list as it is pasted from a book, a spreadsheet or a chat, written as a page. */
export function pastedTable(pasted: string): string {
  if (/^[\s|:]*-{2,}.*\|/m.test(pasted)) return pasted.trim();
  const given = pasted
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  const hasHead =
    given.length > 1 && new RegExp(`^${DIE.source}`, "iu").test(given[0]!) && /^\d+(?![\dd])/.test(given[1]!);
  const lines = given.length === 1 ? given[0]!.split(/\s*[,;]\s*/) : given.slice(hasHead ? 1 : 0);
  const numbers = lines.map((line) => /^(\d{1,4})(?:\s*[-–—]\s*(\d{1,4}))?[.):]?\s+(.+)/.exec(line));
  // "3 goblins" begins with a number too, so the numbers must count upwards to be the die's.
  const isNumbered = numbers.every(
    (found, index) =>
      found &&
      (index === 0
        ? hasHead || Number(found[1]) === 1
        : Number(found[1]) > Number(numbers[index - 1]![1]) || found[1] === "00"),
  );
  const words = lines.map((line, index) =>
    (isNumbered ? numbers[index]![3]! : line.replace(/^[-*+•]\s+/, "")).replace(/\t+/g, ", "),
  );
  if (!isNumbered || numbers.every((found, index) => !found![2] && Number(found![1]) === index + 1))
    return words.map((text, index) => `${index + 1}. ${text}`).join("\n");
  const top = numbers.at(-1)![2] ?? numbers.at(-1)![1]!;
  const die = hasHead ? DIE.exec(given[0]!)![0] : `d${top === "00" ? 100 : Number(top)}`;
  const rows = numbers.map(
    (found, index) =>
      `| ${[found![1], found![2]].filter(Boolean).join("–")} | ${words[index]!.replaceAll("|", "\\|")} |`,
  );
  return [`| ${die} | Result |`, "| --- | --- |", ...rows].join("\n");
}
