import type { VaultManifest } from "@/lib/import/story/manifest";
import { linkName, nameKey, replaceLinks } from "@/lib/story/links";
import type { Claim } from "../database/locking";
import { MANIFEST_NAME } from "@/lib/story/dropped-pictures";
import { zipDownload } from "../http/downloads";
import { currentSnapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { pictureBytes } from "../story/picture-files";
import { shelfOf } from "../story/shelf";

/** The pages as a zip that Obsidian opens. A page with others under it is a note, and a folder of the same name. */
export async function vaultExport(claim: Claim): Promise<Response> {
  const snapshot = await currentSnapshot(claim);
  const { pages, pictures } = await shelfOf(runtime().db, snapshot);
  const paths = new Map<string, string>();
  const ordered: typeof pages = [];
  const place = (parent: string | null, folder: string): void => {
    const taken = new Set<string>();
    for (const page of pages.filter(({ parentId }) => parentId === parent)) {
      const stem = fileNameOf(page.title);
      let name = stem;
      for (let count = 2; taken.has(nameKey(name)); count++) name = `${stem} ${count}`;
      taken.add(nameKey(name));
      paths.set(page.id, folder + name);
      ordered.push(page);
      place(page.id, `${folder}${name}/`);
    }
  };
  place(null, "");
  const picturePath = (path: string): string => path.split("/").map(fileNameOf).join("/");
  const manifest: VaultManifest = {
    format: "tableside-vault",
    version: 1,
    pages: ordered.map(({ id, title, kind, tonight, done }) => ({ path: paths.get(id)!, title, kind, tonight, done })),
    pictures: pictures.map(({ path, pins, portraitOf }) => {
      const character = snapshot.table.characters.find(({ id }) => id === portraitOf);
      return {
        path: picturePath(path),
        pins: pins.flatMap((pin) => (paths.has(pin.page) ? { ...pin, page: paths.get(pin.page)! } : [])),
        portraitOf: character ? `character:${character.name}` : portraitOf,
      };
    }),
  };
  const parents = new Set(pages.map(({ parentId }) => parentId));
  async function* files(): AsyncGenerator<[string, string | Uint8Array]> {
    yield [MANIFEST_NAME, JSON.stringify(manifest, null, 2)];
    for (const { id, text } of ordered)
      if (text || !parents.has(id)) yield [`${paths.get(id)}.md`, text && `${withFileNames(text)}\n`];
    for (const { path, hash } of pictures) {
      const bytes = await pictureBytes(hash);
      if (bytes) yield [picturePath(path), bytes];
    }
  }
  return zipDownload(files(), `${snapshot.name} vault.zip`);
}

/** Windows keeps a few names for its devices. */
function fileNameOf(title: string): string {
  return linkName(title).replace(/^(?:con|prn|aux|nul|com\d|lpt\d)$/i, "$&_") || "Untitled";
}

/** Obsidian finds a note by its file's name, which cannot hold every character that a title can. */
function withFileNames(text: string): string {
  return replaceLinks(text, ({ target }, written) =>
    /[:*?"<>]/.test(target) ? written.replace(target, () => target.split("/").map(linkName).join("/")) : written,
  );
}
