import mammoth from "mammoth";
import rehypeParse from "rehype-parse";
import rehypeRemark from "rehype-remark";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { linkName } from "@/lib/story/links";
import type { SourceFile } from "../finds";

const QUOTE_STYLES = ["Quote", "Intense Quote", "Block Text", "Quotations", "Boxed Text", "Read Aloud"];
const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  ...QUOTE_STYLES.map((style) => `p[style-name='${style}'] => blockquote > p:fresh`),
];

const toMarkdown = unified()
  .use(rehypeParse, { fragment: true })
  .use(rehypeRemark)
  .use(remarkGfm)
  .use(remarkStringify, { bullet: "-" });

/** A Word file as Markdown, and its pictures as files beside it. */
export async function readWord({ name, bytes }: SourceFile): Promise<{ text: string; pictures: SourceFile[] }> {
  const pictures: SourceFile[] = [];
  const folder = name.slice(0, name.lastIndexOf("/") + 1);
  const stem = linkName(name.slice(folder.length).replace(/\.docx$/i, ""));
  const convertImage = mammoth.images.imgElement(async (image) => {
    const picture = { name: "", bytes: new Uint8Array(), incidental: true };
    const own = `${stem} ${pictures.push(picture)}.${/^image\/(png|jpeg|gif|webp|tiff)$/.exec(image.contentType)?.[1] ?? "png"}`;
    Object.assign(picture, { name: folder + own, bytes: new Uint8Array(await image.readAsArrayBuffer()) });
    return { src: encodeURIComponent(own) };
  });
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { styleMap: STYLES, convertImage });
  const markdown = String(await toMarkdown.process(withHeadingLinks(withTableHeadings(value))));
  return { text: markdown.replace(/\\\[\\\[(.*?)\\?\]\\?\]/g, "[[$1]]").replace(/^(> )\\\[!/gm, "$1[!"), pictures };
}

/** Markdown's tables need a row of headings, and Word's seldom mark theirs. A cell holds one line. */
function withTableHeadings(html: string): string {
  return html
    .replace(/<table><tr>.*?<\/tr>/g, (row) => row.replace(/(?<=<\/?)td\b/g, "th"))
    .replace(/<t[dh]\b.*?<\/t[dh]>/g, (cell) => cell.replace(/<\/p><p>|<br \/>/g, " "));
}

/** Word links to a bookmark, and Markdown to the heading that the bookmark is in. */
function withHeadingLinks(html: string): string {
  const headings = new Map(
    [...html.matchAll(/<h\d>(.*?)<\/h\d>/g)].flatMap(([, inner = ""]) =>
      [...inner.matchAll(/<a id="([^"]+)"/g)].map(([, id]) => [id, inner.replace(/<[^>]*>|&\w+;/g, "")] as const),
    ),
  );
  return html
    .replace(/<a id="[^"]*"><\/a>/g, "")
    .replace(/href="#([^"]+)"/g, (whole, id: string) =>
      headings.has(id) ? `href="#${encodeURIComponent(headings.get(id)!)}"` : whole,
    );
}
