import { MOST_TITLE_CHARACTERS, PAGE_KINDS, type PageKind } from "@/lib/story/kinds";
import { outlineOf, type Outline } from "@/lib/story/outline";
import { Story, type ListedPage, type ListedPicture } from "@/lib/story/story";
import type { Target } from "@/lib/story/targets";
import type { Reading } from "../finds";
import { MANIFEST_NAME, isCampaignPicture } from "@/lib/story/dropped-pictures";
import type { Pin } from "@/lib/story/pins";

// Turns the notes of a drop into a tree of pages. Until they are stored, a page's id is its path.

export interface NewPage extends ListedPage<Outline["tables"][number]>, Outline {
  /** Null for a folder that has no note of its own. */
  file: string | null;
  text: string;
  tonight: boolean;
  done: boolean;
}

export interface NewPicture extends ListedPicture {
  file: string;
  bytes: Uint8Array;
  pins: Pin[];
  portraitOf: string | null;
}

export interface Vault {
  /** Parents come before the pages under them. */
  pages: NewPage[];
  pictures: NewPicture[];
}

/** One page of an import, as the preview lists it. */
export interface PageListing {
  title: string;
  file: string;
  links: number;
  brokenLinks: number;
  tables: { name: string; rows: number }[];
}

const IN_ORDER = new Intl.Collator("en", { numeric: true });

export function vaultOf({ notes, pictures, manifests }: Pick<Reading, "notes" | "pictures" | "manifests">): Vault {
  const folders = manifests.map(({ file }) => file.slice(0, -MANIFEST_NAME.length));
  /** Without the zip's name, or the folder of one of our own vaults. */
  const pathOf = (file: string): string => {
    const inside = file
      .slice(folders.find((folder) => file.startsWith(folder))?.length ?? 0)
      .replace(/^.*\.zip\//i, "");
    return inside
      .normalize()
      .split("/")
      .filter((step) => !/^\.*$/.test(step))
      .join("/");
  };
  const listed = new Map(manifests.flatMap(({ manifest }) => manifest.pages.map((page) => [page.path, page])));
  const written = new Map<string, Reading["notes"][number]>();
  const paths = new Set(notes.map(({ file }) => pathOf(file).replace(/\.\w+$/, "")));
  for (const note of notes) {
    const path = pathOf(note.file).replace(/\.\w+$/, "");
    // A note with its folder's name is that folder's own page.
    const folder = /^((?:.*\/)?([^/]+))\/\2$/.exec(path)?.[1];
    let id = folder && !paths.has(folder) && !listed.has(path) ? folder : path;
    for (let count = 2; written.has(id); count++) id = `${path} ${count}`;
    written.set(id, note);
  }
  const withFolders = [...written.keys()].flatMap((path) =>
    path.split("/").map((_, depth, steps) => steps.slice(0, depth + 1).join("/")),
  );
  const present = new Set(withFolders);
  const ids = new Set([
    ...[...listed.keys()].filter((path) => present.has(path)),
    ...withFolders.sort(IN_ORDER.compare),
  ]);
  const pages = [...ids]
    .sort((a, b) => a.split("/").length - b.split("/").length)
    .map((id): NewPage => {
      const { file = null, text = "" } = written.get(id) ?? {};
      const name = id.split("/").at(-1)!.slice(0, MOST_TITLE_CHARACTERS).toWellFormed().trim() || "Untitled";
      const { title = name, kind = kindIn(text), tonight = false, done = false } = listed.get(id) ?? {};
      const parentId = id.includes("/") ? id.slice(0, id.lastIndexOf("/")) : null;
      return { id, parentId, file, title, kind, text, tonight, done, ...outlineOf({ title, kind, text }) };
    });
  const pinned = new Map(
    manifests.flatMap(({ manifest }) => manifest.pictures.map((picture) => [picture.path, picture])),
  );
  return {
    pages,
    pictures: pictures
      .filter(({ name }) => !isCampaignPicture(name))
      .map(({ name, bytes }) => {
        const path = pathOf(name);
        return { id: name, file: name, bytes, pins: [], portraitOf: null, ...pinned.get(path), path };
      }),
  };
}

/** From a `type` in its front matter, as many vaults have. */
function kindIn(text: string): PageKind {
  const [, properties = ""] = /^---\n([^]*?)\n---/.exec(text) ?? [];
  const said = /^(?:type|kind): *["']?(\w+)/im.exec(properties)?.[1]?.toLowerCase();
  return said === "npc"
    ? "person"
    : said === "location"
      ? "place"
      : (PAGE_KINDS.find((kind) => kind === said) ?? "page");
}

/** `others` are what its links can mean beside its own pages. */
export function listPages({ pages, pictures }: Vault, others: Target[]): (page: NewPage) => PageListing {
  const story = new Story(pages, pictures, others);
  return (page) => ({
    title: page.title,
    file: page.file ?? "",
    links: page.links.length,
    brokenLinks: page.links.filter(({ target }) => !story.find(target, page)).length,
    tables: page.tables.filter(({ byLinkOnly }) => !byLinkOnly).map(({ name, rows }) => ({ name, rows: rows.length })),
  });
}
