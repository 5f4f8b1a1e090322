import { parseFragment } from "parse5";
import type { DefaultTreeAdapterTypes } from "parse5";
import { tidied } from "./values";

export interface Line {
  text: string;
  /** Where it starts in the file. */
  number: number;
  heading: boolean;
  /** It follows a line break inside a paragraph. */
  joined: boolean;
}

const BLOCKS = /^(?:p|div|li|ul|ol|td|th|tr|table|h\d|section|article|blockquote|dd|dt|pre)$/;
const UNSEEN = /^(?:script|style|title|nav|template)$/;

/** The lines that a reader would see in plain text, Markdown or HTML. Empty ones are left out. */
export function linesOf(source: string): Line[] {
  const lines: Line[] = [];
  let open: Line | null = null;
  let next = { heading: false, joined: false };
  const write = (text: string, number: number): void => {
    if (open) open.text += text;
    else if (text.trim()) lines.push((open = { text, number, ...next }));
  };
  const close = (then: Partial<typeof next> = {}): void => {
    open = null;
    next = { heading: false, joined: false, ...then };
  };
  const writeLoose = (text: string, first: number): void =>
    text.split("\n").forEach((part, index) => {
      if (index > 0) close();
      // A row of a Markdown table is a line for each cell.
      for (const [column, cell] of part.split("|").entries()) {
        if (column > 0) close();
        write(cell, first + index);
      }
    });

  const walk = (node: DefaultTreeAdapterTypes.ChildNode, flowing: boolean): void => {
    if ("value" in node) return (flowing ? write : writeLoose)(node.value, node.sourceCodeLocation?.startLine ?? 1);
    if (!("tagName" in node) || UNSEEN.test(node.tagName)) return;
    if (node.tagName === "br") return close({ joined: open !== null });
    const block = BLOCKS.test(node.tagName);
    if (block) close({ heading: /^h\d$/.test(node.tagName) });
    for (const child of node.childNodes) walk(child, node.tagName !== "pre" && (flowing || block));
    if (block) close();
  };
  if (/<[a-z/]|&#?\w+;/i.test(source))
    for (const node of parseFragment(source, { sourceCodeLocationInfo: true }).childNodes) walk(node, false);
  else writeLoose(source, 1);
  return lines.map(withoutMarkdown).filter(({ text }) => /[\p{L}\d]/u.test(text));
}

function withoutMarkdown(line: Line): Line {
  const [, hashes, rest = ""] = /^(?:> ?)*(#+ )?(?:[-*•] )?(.*)$/.exec(tidied(line.text))!;
  const text = rest
    .replace(/\[([^[\]]*)\]\([^()\s]*\)/g, "$1")
    .replace(/\[\[([^[\]]*)\]\]/g, "$1")
    .replace(/\*+|(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])/gu, "")
    .replace(/\\([^\w\s])/g, "$1");
  return { ...line, text: tidied(text), heading: line.heading || hashes !== undefined };
}

/** A field of rich text, as one plain line. */
export function flattened(source: string): string {
  // Most fields are one paragraph of plain words, which needs no parser.
  const [, plain] = /^(?:<p>)?([\p{L}\d][\p{L}\d ,.:;+()’'/-]*)(?:<\/p>)?$/u.exec(source) ?? [];
  if (plain) return tidied(plain);
  return linesOf(source)
    .map(({ text }) => text)
    .join(" ");
}
