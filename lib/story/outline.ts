import { blocksOf } from "./blocks";
import { isPictureName, linksIn, type WrittenLink } from "./links";
import { tablesOf, type RandomTable } from "./random-tables";

/** What the rest of a campaign needs to know of one page. */
export interface Outline {
  links: WrittenLink[];
  /** The names of the pictures on it. */
  pictures: string[];
  tables: RandomTable[];
  /** Other names for it, from its front matter. */
  aliases: string[];
}

export function outlineOf(page: { title: string; kind: string; text: string }): Outline {
  const blocks = blocksOf(page.text);
  const written = linksIn(page.text);
  const isPicture = ({ target }: WrittenLink): boolean => isPictureName(target);
  const links = written.filter((link) => !isPicture(link));
  const tables = tablesOf(blocks, page).map((table) => ({
    ...table,
    byLinkOnly:
      table.byLinkOnly &&
      !page.text
        .split("`dice")
        .slice(1)
        .some((code) => code.split("`")[0]!.includes(`^${table.blockId}]]`)),
  }));
  const properties = blocks[0]?.kind === "properties" ? blocks[0].text : "";
  const [, inline = "", below = ""] = /^alias(?:es)?:(.*)((?:\n\s*-.*)*)/m.exec(properties) ?? [];
  const aliases = [...inline.replace(/^\s*\[|\]\s*$/g, "").split(","), ...below.split(/\n\s*-/)];
  return {
    links,
    pictures: written.filter(isPicture).map(({ target }) => target),
    tables,
    aliases: aliases.map((alias) => alias.trim().replace(/^["']|["']$/g, "")).filter(Boolean),
  };
}
