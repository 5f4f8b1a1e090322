export const PAGE_KINDS = ["page", "scene", "place", "room", "person", "handout", "table", "prep"] as const;
export type PageKind = (typeof PAGE_KINDS)[number];

/** The party can be there, and a map can have a pin for it. */
export function isSomewhere(kind: PageKind): boolean {
  return ["page", "scene", "place", "room"].includes(kind);
}

export const MOST_PAGES = 10_000;
export const MOST_PAGE_CHARACTERS = 2_000_000;
export const MOST_TITLE_CHARACTERS = 200;
export const MOST_PICTURE_BYTES = 30_000_000;
export const PICTURE_TOO_LARGE = `A picture can be at most ${MOST_PICTURE_BYTES / 1_000_000} MB.`;

/** How a picture is addressed in text that players are sent. Its id follows. */
export const PICTURE = "picture:";
