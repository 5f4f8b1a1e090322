import { isPictureName, linksIn, nameKey } from "./links";

export const MANIFEST_NAME = "tableside-vault.json";
export const MOST_IMPORTED_PICTURE_BYTES = 600_000_000;

export function isMarkdownName(name: string): boolean {
  return /\.(?:md|markdown)$/i.test(name);
}

/** A campaign's own export names each picture by its hash. */
export function isCampaignPicture(path: string): boolean {
  return /(?:^|\/)pictures\/[\da-f]{64}\.\w+$/.test(path);
}

/**
 * Which pictures of a folder or a zip are worth reading: those that its notes name, and all in one of our own exports.
 * A Foundry world has thousands that nothing here would show.
 */
export function wantedPictures(paths: string[], notes: string[]): (path: string) => boolean {
  const keyOf = (path: string): string => nameKey(path.split("/").at(-1)!);
  const named = new Set(notes.flatMap(linksIn).map(({ target }) => keyOf(target)));
  const isOurs = paths.some((path) => path.endsWith(MANIFEST_NAME));
  return (path) => isPictureName(path) && (isOurs || isCampaignPicture(path) || named.has(keyOf(path)));
}
