// A page is cut into blocks line by line. That is quick enough to do for every page of a vault, and it lets a screen
// draw again only the block that was changed. Markdown inside a block is left to remark.

interface Placed {
  /** Where its `text` starts, counting from 0 among `linesOf` the page. */
  line: number;
  text: string;
}

export type Box = Placed & {
  kind: "box";
  use: "read-aloud" | "secret" | "parcel" | "hazard" | "note";
  /** The callout's own word, such as "warning". */
  label: string;
  title: string;
  folded: boolean;
};

export type Block =
  | (Placed & { kind: "prose" | "properties" })
  | (Placed & { kind: "heading"; depth: number })
  | (Placed & { kind: "fence"; language: string })
  | Box;

const USES: [Box["use"], RegExp][] = [
  ["read-aloud", /^(?:read-?aloud|quote|cite)?$/],
  ["secret", /^(?:secrets?|gm|dm|spoiler)\b/],
  ["parcel", /^(?:loot|parcel|treasure)$/],
  ["hazard", /^(?:hazard|trap)$/],
];

/** What a callout with this word is for. A plain quote has no word. */
export function purposeOf(label: string): Box["use"] {
  return USES.find(([, words]) => words.test(label.trim().toLowerCase()))?.[0] ?? "note";
}

/** A secret that is never closed runs to the end of the page, since guessing its end could give it away. */
export const SECRET =
  /%%([^]*?)(?:%%|$)|<!--([^]*?)(?:-->|$)|<(?<tag>section|div|span)\b[^<>]*\b(?:secret|hidden|display: ?none)\b[^<>]*>((?:<\k<tag>\b[^]*?<\/\k<tag>>|[^])*?)(?:<\/\k<tag>>|$)/gi;
export const CODE = /(?<![^\n])[> ]*(?:```|~~~)[^`\n]*\n[^]*?(?:\n[> ]*(?:```|~~~)|$)|`[^`\n]+`/g;
const CODE_OR_SECRET = new RegExp(`${CODE.source}|${SECRET.source}`, "gi");

/** Stands for a line break inside a secret that begins or ends in the middle of a line. */
const HELD_BREAK = "\uf8ff";
const FENCE = /^ {0,3}(`{3,}|~{3,}) *([^\s`]*)[^`]*$/;
const HEADING = /^ {0,3}(#{1,6})\s+(.*)$/;
const QUOTE = /^ {0,3}> ?/;
export const CALLOUT = /^\s*\[!([^\]|]+)[^\]]*\]([+-]?) *(.*)/;
const DESCRIPTION = /^\s*<div\b[^<>]*\b(?:description|read-?aloud)\b[^<>]*>/i;
export const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;

/** The lines that blocks count by. */
function linesOf(text: string): string[] {
  const held = text.replace(CODE_OR_SECRET, (found: string, percent, comment, tag, _, at: number) => {
    if ((percent ?? comment ?? tag) === undefined) return found;
    const standsAlone =
      percent !== undefined &&
      /^\n?%%\s*\n/.test(text.slice(Math.max(0, at - 1), at + 9)) &&
      /\n%%$/.test(found) &&
      !text[at + found.length]?.trim();
    return standsAlone ? found : found.replaceAll("\n", HELD_BREAK);
  });
  return held.split("\n");
}

/** What only looks like a secret, inside code, is none. */
export function withoutSecrets(text: string): string {
  return withBreaks(text).replace(CODE_OR_SECRET, (found: string, percent, comment, tag) =>
    (percent ?? comment ?? tag) === undefined ? found : "",
  );
}

export function withBreaks(text: string): string {
  return text.replaceAll(HELD_BREAK, "\n");
}

export function blocksOf(text: string): Block[] {
  const lines = linesOf(text);
  const end = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  if (end < 0 || !/^(?:[\w "-]+:|---|#)/.test(lines[1]!)) return cut(lines, 0);
  return [{ kind: "properties", line: 1, text: lines.slice(1, end).join("\n") }, ...cut(lines.slice(end + 1), end + 1)];
}

export function blocksIn(box: Box): Block[] {
  return cut(box.text.split("\n"), box.line);
}

const DEEPEST_BOX = 6;

/** With the blocks inside each box after it. */
export function everyBlock(blocks: Block[], depth = 0): Block[] {
  return blocks.flatMap((block) =>
    block.kind === "box" && depth < DEEPEST_BOX ? [block, ...everyBlock(blocksIn(block), depth + 1)] : block,
  );
}

function cut(lines: string[], first: number): Block[] {
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length;) {
    if (!lines[at]!.trim()) {
      at++;
      continue;
    }
    const [block, next] = blockAt(lines, at);
    blocks.push({ ...block, line: block.line + first });
    at = next;
  }
  return blocks;
}

/** The block that starts here, and the line after it. */
function blockAt(lines: string[], at: number): [Block, number] {
  const line = lines[at]!;
  const firstWhere = (ends: (line: string, index: number) => boolean, from = at + 1): number => {
    let index = from;
    while (index < lines.length && !ends(lines[index]!, index)) index++;
    return index;
  };
  const between = (from: number, to: number): Placed => ({ line: from, text: lines.slice(from, to).join("\n") });
  const plainBox = { kind: "box", label: "", title: "", folded: false } as const;

  const [, marks, language = ""] = FENCE.exec(line) ?? [];
  if (marks) {
    const end = firstWhere((each) => each.trim().startsWith(marks));
    return [{ kind: "fence", language: language.toLowerCase(), ...between(at + 1, end) }, end + 1];
  }
  const [, hashes, words = ""] = HEADING.exec(line) ?? [];
  if (hashes)
    return [{ kind: "heading", depth: hashes.length, line: at, text: words.replace(/\s#+\s*$/, "").trim() }, at + 1];
  if (line.trim() === "%%") {
    const end = firstWhere((each) => each.trim() === "%%");
    return [{ ...plainBox, use: "secret", ...between(at + 1, end) }, end + 1];
  }
  if (DESCRIPTION.test(line)) {
    const end = firstWhere((each) => /<\/div>/i.test(each.replace(SECRET, "")), at) + 1;
    const text = between(at, end)
      .text.replace(DESCRIPTION, "")
      .replace(/<\/div>\s*$/i, "")
      .replace(/^[ \t]+/gm, "");
    return [{ ...plainBox, use: "read-aloud", line: at, text }, end];
  }
  if (QUOTE.test(line)) {
    // A line with no mark goes on with the quote above it, as it does in any Markdown.
    const end = firstWhere((each) => (QUOTE.test(each) ? startsCallout(each) : !each.trim() || interrupts(each)));
    const inner = lines.slice(at, end).map((each) => each.replace(QUOTE, ""));
    const [callout, word = "", fold, title = ""] = CALLOUT.exec(inner[0]!) ?? [];
    const label = word.trim().toLowerCase().replace(/[ _]/g, "-");
    const body = { line: callout ? at + 1 : at, text: inner.slice(callout ? 1 : 0).join("\n") };
    return [{ kind: "box", use: purposeOf(label), label, title, folded: fold === "-", ...body }, end];
  }
  const isList = LIST_ITEM.test(line);
  const goesOn = (each: string): boolean => /^(?: {2}|\t)/.test(each) || (isList && LIST_ITEM.test(each));
  const end = firstWhere(
    (each, index) => each.trim() !== "" && !goesOn(each) && (interrupts(each) || !lines[index - 1]!.trim()),
  );
  return [{ kind: "prose", line: at, text: between(at, end).text.trimEnd() }, end];
}

function startsCallout(line: string): boolean {
  return CALLOUT.test(line.replace(QUOTE, ""));
}

function interrupts(line: string): boolean {
  return line.trim() === "%%" || [FENCE, HEADING, QUOTE, DESCRIPTION].some((start) => start.test(line));
}

/** The page with the box on this line ticked or cleared. */
export function withTick(text: string, line: number, ticked: boolean): string {
  const lines = linesOf(text);
  if (line >= lines.length) return text;
  return withBreaks(lines.with(line, lines[line]!.replace(/\[[ xX]\]/, ticked ? "[x]" : "[ ]")).join("\n"));
}

/** Names a block by its words, so that a button never acts on a block that has taken another's place. */
export function keyOf({ text }: Pick<Block, "text">): string {
  let hash = 0;
  for (const letter of text.trim()) hash = (hash * 31 + letter.codePointAt(0)!) % 1_000_000_000_039;
  return hash.toString(36);
}
