import type { Nodes, Root, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { blocksOf, CALLOUT, purposeOf, type Block, blocksIn, withoutSecrets } from "./blocks";
import { captionOf, isPictureName, replaceLinks } from "./links";
import { PICTURE } from "./kinds";

const markdown = unified().use(remarkParse).use(remarkGfm).use(remarkStringify, { bullet: "-" });

/**
 * Markdown that is safe to send to a phone. It is built only from what is listed here, so it holds no secret, no
 * link's address and no picture's name. `pictureId` finds a picture by its name.
 */
export function forPlayers(text: string, pictureId: (name: string) => string | undefined = () => undefined): string {
  const pictures = new Set<string>();
  const open = withoutSecrets(text);
  const unlinked = replaceLinks(
    openBlocks(blocksOf(open)),
    ({ target, part, label, embedded }) => {
      if (!isPictureName(target))
        return embedded ? "" : label || target.split("/").at(-1)!.replace(/\.md$/i, "") || part;
      const id = embedded ? pictureId(target) : undefined;
      if (!id) return embedded ? "" : label;
      pictures.add(PICTURE + id);
      return `![${captionOf(label)}](${PICTURE}${id})`;
    },
    false,
  );
  const root: Root = {
    type: "root",
    children: markdown.parse(unlinked).children.flatMap((node) => allowed(node, pictures)),
  };
  return markdown.stringify(root).trim();
}

function openBlocks(blocks: Block[]): string {
  const written = blocks.map((block): string => {
    if (block.kind === "heading") return `${"#".repeat(block.depth)} ${block.text}`;
    if (block.kind === "prose") return block.text.replace(/(?:^|\s)\^[\w-]+\s*$/gm, "");
    if (block.kind === "fence") return ["", "text"].includes(block.language) ? `\`\`\`\n${block.text}\n\`\`\`` : "";
    if (block.kind !== "box" || (block.use !== "read-aloud" && block.use !== "note")) return "";
    return [block.title && `**${block.title.trim()}**`, openBlocks(blocksIn(block))]
      .filter(Boolean)
      .join("\n\n")
      .replace(/^/gm, "> ");
  });
  return written.filter(Boolean).join("\n\n");
}

const KEPT = new Set<Nodes["type"]>([
  "paragraph",
  "heading",
  "blockquote",
  "list",
  "listItem",
  "table",
  "tableRow",
  "tableCell",
  "emphasis",
  "strong",
  "delete",
  "text",
  "break",
  "thematicBreak",
]);

function allowed(node: RootContent, pictures: Set<string>): RootContent[] {
  const inner = (): RootContent[] =>
    "children" in node ? node.children.flatMap((child) => allowed(child, pictures)) : [];
  // A callout inside a list is not a block of the page.
  const label = node.type === "blockquote" ? CALLOUT.exec(toString(node))?.[1] : undefined;
  if (label !== undefined && purposeOf(label) !== "read-aloud") return [];
  if (node.type === "image") return pictures.has(node.url) ? [{ type: "image", url: node.url, alt: node.alt }] : [];
  if (node.type === "link" || node.type === "linkReference") return inner();
  if (node.type === "code")
    return node.lang || /\[!|\[\[|%%|<!--/.test(node.value) ? [] : [{ type: "code", value: node.value }];
  if (node.type === "inlineCode")
    return node.value.includes("[[") ? [] : [{ type: "text", value: node.value.replace(/^dice: */, "") }];
  if (node.type === "html") return withoutTags(node.value);
  if (!KEPT.has(node.type)) return [];
  return ["children" in node ? Object.assign(node, { children: inner() }) : node];
}

/** A tag within a line goes, and a block of HTML becomes its words. */
function withoutTags(html: string): RootContent[] {
  const words = html
    .replace(/<(script|style)\b[^]*?(?:<\/\1>|$)|<[^<>]*>/gi, " ")
    .replace(/[ \t]+/g, " ")
    .trim();
  if (/^<br\b/i.test(html) && !words) return [{ type: "text", value: " " }];
  return words ? [{ type: "paragraph", children: [{ type: "text", value: words }] }] : [];
}
