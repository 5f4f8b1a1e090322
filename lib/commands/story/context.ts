import type { RandomTable } from "@/lib/story/random-tables";
import type { ListedPage, Story } from "@/lib/story/story";

export interface WholePage extends ListedPage<RandomTable> {
  text: string;
}

/** What a line about the referee's pages can draw on. */
export interface StoryContext {
  story: Story<WholePage>;
  /** The same words always get the same id, so that a phone keeps one copy of what it is shown twice. */
  handoutId(title: string, text: string): string;
}
