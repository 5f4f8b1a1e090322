import { RANDOM_TABLES } from "@/content/random-tables";
import { outlineOf } from "@/lib/story/outline";
import { Story } from "@/lib/story/story";
import type { WholePage } from "./context";

const page = { id: "shipped", parentId: null, title: "Tableside’s tables", kind: "page", text: RANDOM_TABLES } as const;

/** The tables that every campaign can roll on. They link only to each other. */
export const SHIPPED_PAGE: WholePage = { ...page, ...outlineOf(page) };
export const SHIPPED_STORY = new Story([SHIPPED_PAGE], [], []);
export const SHIPPED_TABLES = SHIPPED_PAGE.tables.map((table) => ({ id: "", page: SHIPPED_PAGE, table }));
