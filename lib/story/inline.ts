import type { Link, Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import { visit } from "unist-util-visit";
import { CODE, SECRET, withBreaks } from "./blocks";
import { replaceLinks, type WrittenLink } from "./links";
import { CHECK, DICE, readRoller, type Roller } from "./rolls";

/** What a page understands inside a line, beyond ordinary Markdown. */
export type Inline =
  | { kind: "link"; link: WrittenLink }
  | { kind: "secret" | "check"; text: string }
  | { kind: "roll"; roller: Roller }
  /** `line` counts from the start of the block. */
  | { kind: "tick"; line: number; ticked: boolean };

export const INLINE = "inline:";
const CODE_OR_SECRET = new RegExp(`(${CODE.source})|${SECRET.source}`, "gi");

/**
 * Prepares one block for remark. Each thing that the page understands becomes a link to `inline:N`, where N is its place
 * in `found`. The plugin finds those that only a parsed block shows.
 */
export function withInlines(block: string): { markdown: string; found: Inline[]; plugin: () => (tree: Root) => void } {
  const found: Inline[] = [];
  const addressOf = (inline: Inline): string => INLINE + (found.push(inline) - 1);
  const nodeOf = (inline: Inline): Link => ({ type: "link", url: addressOf(inline), children: [] });
  const open = block.replace(
    CODE_OR_SECRET,
    (whole: string, code?: string, percent?: string, comment?: string, _?: string, html?: string) =>
      code === undefined
        ? `[](${addressOf({ kind: "secret", text: withBreaks(percent ?? comment ?? html!).trim() })})`
        : whole,
  );
  const markdown = replaceLinks(open, (link) => `[](${addressOf({ kind: "link", link })})`, false)
    .replace(/(?<!\\)!(?=\[\]\(inline:)/g, "\\!")
    .replace(/(?:^| )\^[\w-]+ *$/gm, "")
    .replace(/^\*\*([^*\n]+?) \*\*/gm, "**$1** ")
    .replace(/==(?=\S)([^=\n]+)==/g, "**$1**")
    // A definition would vanish, and what refers to it may be in another block.
    .replace(/^\[(?=[^\]]+\]:)/gm, "\\[");
  const plugin =
    () =>
    (tree: Root): void => {
      visit(tree, (node, index, parent) => {
        const roller = node.type === "inlineCode" && readRoller(node.value);
        if (roller) parent!.children[index!] = nodeOf({ kind: "roll", roller });
        if (node.type === "html" && /^<br ?\/?>$/i.test(node.value)) parent!.children[index!] = { type: "break" };
        const [first] = node.type === "listItem" ? node.children : [];
        if (node.type !== "listItem" || typeof node.checked !== "boolean" || first?.type !== "paragraph") return;
        first.children = [
          {
            ...nodeOf({ kind: "tick", line: node.position!.start.line - 1, ticked: node.checked }),
            children: first.children,
          },
        ];
        node.checked = null;
      });
      findAndReplace(
        tree,
        [
          [CHECK, (text: string) => nodeOf({ kind: "check", text })],
          [DICE, (dice: string) => nodeOf({ kind: "roll", roller: { dice } })],
        ],
        { ignore: (node) => node.type === "link" && !(node as Link).url.startsWith(INLINE) },
      );
    };
  return { markdown, found, plugin };
}

export interface Exit {
  link: WrittenLink;
  /** What is said of it, such as "north" or "locked". */
  words: string;
}

/** A paragraph that starts with "Exits:". Null for any other, and for one with words that belong to no link. */
export function exitsIn(block: string): Exit[] | null {
  const [, list] = /^[*_]*exits?[*_]*:[*_]*\s+([^]+)$/i.exec(block) ?? [];
  const exits = list
    ?.split(/(?:[,;]|\n(?:[-*] )?)(?![^[]*\]\])(?![^()]*\))/)
    .filter((part) => part.trim())
    .map((part) => {
      const links: WrittenLink[] = [];
      const words = replaceLinks(part, (link) => (links.push(link), " "))
        .replace(/^[-*] |\bto\s+$|\.\s*$/g, "")
        .replace(/\s+/g, " ")
        .trim();
      return links.length === 1 && !part.includes("%%") ? { link: links[0]!, words } : null;
    });
  return exits?.every((exit) => exit !== null) ? exits : null;
}
