import { z } from "zod";
import { text } from "@/lib/rules/engine/schemas";
import type { Id } from "@/lib/rules/engine/state";
import { plainWords } from "@/lib/story/links";
import type { Claim } from "../database/locking";
import { memoized } from "@/lib/memoized";
import { checked } from "@/lib/refusal";
import { folded } from "@/lib/words";
import { readJournal, type Section } from "../journal/write-up";
import { currentSnapshot, type Snapshot } from "../play/snapshot";
import { runtime } from "../runtime";
import { shelfOf } from "./shelf";

const MOST_OF_A_KIND = 20;
const AROUND = 50;

export interface Hit {
  kind: "page" | "journal";
  id: Id;
  title: string;
  /** The words around the match, where it is not in the title. */
  excerpt: string;
}

/** Pages and journal entries that hold every word. Titles come first. */
export async function searchStory(claim: Claim, query: unknown): Promise<Hit[]> {
  const sought = folded(checked(z.object({ q: text(200).min(1) }), query).q);
  const words = sought.split(/\s+/);
  const snapshot = await currentSnapshot(claim);
  const { pages } = await shelfOf(runtime().db, snapshot);
  const inTitle = pages.filter(({ searched }) => words.every((word) => searched.title.includes(word)));
  const rank = ({ searched: { title } }: (typeof pages)[number]): number =>
    (title.startsWith(sought) ? 0 : 1000) + title.length;
  const hits = inTitle
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_OF_A_KIND)
    .map(({ id, title }): Hit => ({ kind: "page", id, title, excerpt: "" }));
  for (const page of pages) {
    if (hits.length >= MOST_OF_A_KIND) break;
    const { title, text: body } = page.searched;
    if (!inTitle.includes(page) && words.every((word) => title.includes(word) || body.includes(word)))
      hits.push({
        kind: "page",
        id: page.id,
        title: page.title,
        excerpt: excerptOf(page.text, body, [sought, ...words]),
      });
  }
  const entries = (await journalEntries(snapshot)).filter((entry) =>
    words.every((word) => entry.searched.includes(word)),
  );
  return [
    ...hits,
    ...entries.slice(0, MOST_OF_A_KIND).map(({ id, title, text: written, searched }): Hit => ({
      kind: "journal",
      id,
      title,
      excerpt: excerptOf(written, searched, [sought, ...words]),
    })),
  ];
}

function excerptOf(written: string, searched: string, words: string[]): string {
  const at = words.map((word) => searched.indexOf(word)).find((index) => index >= 0) ?? 0;
  const from = Math.max(0, at - AROUND);
  const excerpt = plainWords(written.slice(from, at + 2 * AROUND).replace(/^[>#| ]+|\[![\w-]+\]/gm, ""))
    .trim()
    .toWellFormed();
  return from > 0 ? `…${excerpt.replace(/^\S* /, "")}` : excerpt;
}

interface JournalEntry {
  /** Its night's, or "since". */
  id: Id;
  title: string;
  text: string;
  searched: string;
}

/** A search is asked for at every key, so the journal is written up once for each state of the campaign. */
const journalEntries = memoized(async ({ id: campaignId, ownerId }: Snapshot): Promise<JournalEntry[]> => {
  const { nights, since } = await readJournal({ campaignId, ownerId });
  const linesOf = (sections: Section[]): string[] => sections.flatMap(({ lines }) => lines.map((line) => line.text));
  const all = [
    { id: "since", title: "Since the last night", texts: linesOf(since) },
    ...nights.map(({ id, number, title, story, notes, sections }) => ({
      id,
      title: `Night ${number}${title && `: ${title}`}`,
      texts: [title, story, notes, ...linesOf(sections)],
    })),
  ];
  return all.map(({ texts, ...entry }) => {
    const written = texts.filter(Boolean).join(" · ");
    return { ...entry, text: written, searched: folded(written) };
  });
});
