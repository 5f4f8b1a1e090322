import { linkName, linksIn, nameKey, replaceLinks, writeLink } from "@/lib/story/links";
import type { ListedPage, Story } from "@/lib/story/story";
import type { Locked } from "../database/locking";
import { storyOf, shelfOf, type ShelvedPage } from "./shelf";
import { lockedSnapshot } from "../play/snapshot";

// A link outlasts a rename in one of two ways. A link to a page is rewritten, so that the text still works in Obsidian.
// Anything else is remembered by its id.

export function backlinksOf(story: Story<ShelvedPage>, page: ShelvedPage): ShelvedPage[] {
  const names = [page.title, ...page.aliases, ...page.tables.map(({ name }) => name)].map(nameKey);
  return story.pages.filter(
    (other) =>
      other !== page &&
      names.some((name) => other.linkKeys.has(name)) &&
      other.links.some(({ target }) => story.find(target, other)?.id === page.id),
  );
}

export function bindingsOf(
  story: Story,
  page: Pick<ListedPage, "id" | "bound"> & { text: string },
): Record<string, string> {
  const targets = [...new Set(linksIn(page.text).map(({ target }) => target))];
  return Object.fromEntries(
    targets.flatMap((target) => {
      const found = story.find(target, page);
      return found && ["creature", "encounter", "character"].includes(found.kind) ? [[nameKey(target), found.id]] : [];
    }),
  );
}

/** The text of one page, with its links to another under that one's new title. */
export function relinked(
  story: Story,
  from: ListedPage & { text: string },
  renamed: ListedPage,
  title: string,
): string {
  const isTaken = story.pages.some((other) => other !== renamed && nameKey(other.title) === nameKey(title));
  const folders = isTaken
    ? story
        .lineage(renamed.parentId)
        .map((page) => page.title)
        .reverse()
    : [];
  const target = [...folders, title].map(linkName).join("/");
  return replaceLinks(from.text, (link, written, at) => {
    const isByTitle = [link.target, link.target.replace(/\.md$/i, "").split("/").at(-1)!].some(
      (name) => nameKey(name) === nameKey(renamed.title),
    );
    if (!isByTitle || story.find(link.target, from)?.id !== renamed.id) return written;
    // Words that players may be shown stay as they were written.
    const lineStart = from.text[from.text.lastIndexOf("\n", at) + 1];
    const label = link.label || (from.kind === "handout" || lineStart === ">" ? link.target.split("/").at(-1)! : "");
    if (written.endsWith("]]"))
      return writeLink({ ...link, target, label }, lineStart === "|" || written.includes("\\|"));
    return `[${link.label}](<${target}.md${link.part && `#${link.part}`}>)`;
  });
}

/** Before something that is not a page is renamed: remembers it for the pages that were written before it existed. */
export async function bindLinksTo({ tx, revision }: Locked, campaignId: string, name: string): Promise<void> {
  const snapshot = await lockedSnapshot(tx, campaignId, revision);
  const key = nameKey(name);
  const unbound = (await shelfOf(tx, snapshot)).pages.filter(
    ({ linkKeys, bound }) => linkKeys.has(key) && !Object.hasOwn(bound, key),
  );
  if (unbound.length === 0) return;
  const story = await storyOf(tx, snapshot);
  for (const page of unbound)
    await tx.page.update({
      where: { id: page.id },
      data: { bound: bindingsOf(story, page), revision },
      select: { id: true },
    });
}
