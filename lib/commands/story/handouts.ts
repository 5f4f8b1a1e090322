import type { Handout } from "@/lib/rules/engine/story/handouts";
import { blocksIn, blocksOf, keyOf, type Block, type Box } from "@/lib/story/blocks";
import { forPlayers } from "@/lib/story/for-players";
import { plainWords } from "@/lib/story/links";
import type { Target } from "@/lib/story/targets";
import type { StoryContext, WholePage } from "./context";
import { refuse } from "@/lib/refusal";
import { PICTURE } from "@/lib/story/kinds";

const MOST_CHARACTERS = 50_000;

function handoutOf(
  { story, handoutId }: StoryContext,
  page: WholePage,
  title: string,
  written: string,
  source: string,
): Handout {
  if (written.length > MOST_CHARACTERS)
    refuse("Players can be shown at most 50,000 characters at once. Show a passage of it.", "too-large");
  const text =
    forPlayers(written, (name) => story.find(name, page, "picture")?.id) ||
    refuse("There is nothing in that for players to see.");
  return { id: handoutId(title, text), title, text, source, pageId: page.id };
}

/** Those inside a secret are not among them. */
function passagesIn(blocks: Block[]): Box[] {
  return blocks.flatMap((block) =>
    block.kind !== "box" || block.use === "secret"
      ? []
      : [...(block.use === "read-aloud" ? [block] : []), ...passagesIn(blocksIn(block))],
  );
}

/** With no key, a handout's page is shown whole, and any other page shows its first passage. */
export function pageHandout(context: StoryContext, page: WholePage, key?: string): Handout {
  if (!key && page.kind === "handout") return handoutOf(context, page, page.title, page.text, page.title);
  const passage =
    passagesIn(blocksOf(page.text)).find((box) => !key || keyOf(box) === key) ??
    refuse(
      key
        ? "That passage has changed, or is not saved yet. Try again."
        : `${page.title} has nothing to read aloud. To show it whole, make it a handout.`,
      "conflict",
    );
  const title = plainWords(forPlayers(passage.title)).trim().slice(0, 200);
  return handoutOf(context, page, title, passage.text, title || page.title);
}

export function pictureHandout({ handoutId }: StoryContext, { id, name }: Target, caption: string): Handout {
  const [title, text] = [caption.slice(0, 200), `![](${PICTURE}${id})`];
  return { id: handoutId(title, text), title, text, source: title || name, pageId: null };
}
