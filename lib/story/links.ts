import { folded } from "@/lib/words";
import { CODE } from "./blocks";

/** A link or a picture, in either way of writing one. */
export interface WrittenLink {
  /** The name or path that it points to. Empty for a heading of the same page. */
  target: string;
  /** A heading, or `^` and a block's id. */
  part: string;
  label: string;
  embedded: boolean;
}

const WIKI_LINK = /(!?)\[\[([^[\]\n]+)\]\]/;
const MARKDOWN_LINK = /(!?)\[([^[\]\n]*)\]\((?:<([^<>\n]+)>|((?:[^()\n"]|\([^()\n]*\))+?))(?: +"[^"\n]*")?\)/;
const ANY_LINK = new RegExp(`${WIKI_LINK.source}|${MARKDOWN_LINK.source}`, "g");
const CODE_OR_LINK = new RegExp(`(${CODE.source})|${ANY_LINK.source}`, "g");
const ELSEWHERE = /^(?:[a-z][a-z\d+.-]+:\S|\/\/)/i;

/** Null for a link to somewhere outside the campaign. */
export function readLink(written: string): WrittenLink | null {
  const [, wikiMark, inner, mark, label = "", bracketed, bare = ""] = new RegExp(ANY_LINK.source).exec(written) ?? [];
  if (inner === undefined && ELSEWHERE.test(bracketed ?? bare)) return null;
  // Inside a table, the bar before a label is written with a backslash.
  const [address = "", ...words] = inner?.split(/\\?\|/) ?? [unescaped(bracketed ?? bare), label];
  const [target = "", ...parts] = address.split("#");
  return {
    target: target.trim(),
    part: parts.at(-1)?.trim() ?? "",
    label: words.join("|").trim(),
    embedded: (wikiMark ?? mark) === "!",
  };
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A per cent sign that is part of the name.
    return address;
  }
}

/** Code is left alone, except for the dice roller's. `change` gives what is to stand in a link's place. */
export function replaceLinks(
  text: string,
  change: (link: WrittenLink, written: string, at: number) => string,
  inRollers = true,
): string {
  return text.replace(CODE_OR_LINK, (found: string, code: string | undefined, ...rest: unknown[]) => {
    const each = (written: string): string => {
      const link = readLink(written);
      return link ? change(link, written, Number(rest.at(-2))) : written;
    };
    return code === undefined
      ? each(found)
      : inRollers && code.startsWith("`dice")
        ? code.replace(ANY_LINK, each)
        : code;
  });
}

export function linksIn(text: string): WrittenLink[] {
  const links: WrittenLink[] = [];
  replaceLinks(text, (link) => (links.push(link), ""));
  return links;
}

export function writeLink({ target, part, label, embedded }: WrittenLink, inTable = false): string {
  return `${embedded ? "!" : ""}[[${target}${part && `#${part}`}${label && `${inTable ? "\\|" : "|"}${label}`}]]`;
}

export function isPictureName(name: string): boolean {
  return /\.(?:png|jpe?g|webp|gif|avif|svg|bmp|heic|tiff?)$/i.test(name);
}

/** Without the characters that a link or a file's name cannot hold. */
export function linkName(title: string): string {
  return title
    .replace(/[\\/:*?"<>|#^[\]\p{Cc}]/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/^[. ]+|[. ]+$/g, "");
}

/** What is compared when a link is matched to a name. */
export function nameKey(name: string): string {
  return folded(linkName(name)) || name;
}

/** Whether a link's part after # means this heading. Other editors write it in lower case, with dashes. */
export function meansHeading(part: string, heading: string): boolean {
  const letters = (text: string): string => folded(text).replace(/[^\p{L}\d]/gu, "");
  return letters(part) === letters(heading);
}

/** The words of a line, as a reader sees them. */
export function plainWords(markdown: string): string {
  return replaceLinks(markdown, ({ target, part, label }) => label || target.split("/").at(-1) || part, false)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/<\/?[a-z][^<>]*>/gi, " ")
    .replace(/(?<!\\)(?:\*+|`|==|~~)|(?<![\p{L}\d\\])_+|(?<!\\)_+(?![\p{L}\d])/gu, "")
    .replace(/\\([^\w\s])/g, "$1")
    .replace(/\s+/g, " ");
}

/** Obsidian keeps a picture's width where its caption would be, and other editors its file's name. */
export function captionOf(label: string): string {
  const caption = label.replace(/(?:^|\|)\d+(?:x\d+)?$/, "");
  return isPictureName(caption) ? "" : caption;
}
