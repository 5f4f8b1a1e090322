"use client";

import { createContext, useContext } from "react";
import type { LoadedStory } from "./use-story";

/** What the parts of a page need to know of the page that they are on. */
export interface OnPage extends LoadedStory {
  /** Null for text that is no page, such as an encounter's notes. */
  page: { id: string; bound: Record<string, string> } | null;
  /** It is on paper or in a preview, and has no buttons. */
  still: boolean;
}

export const PageContext = createContext<OnPage | null>(null);

export function usePage(): OnPage {
  return useContext(PageContext)!;
}

/** Changes the box on a line of the page. Null where the text cannot be changed. */
export const TickContext = createContext<((line: number, ticked: boolean) => void) | null>(null);

/** Inside a secret, nothing offers to be shown. */
export const InSecret = createContext(false);
