"use client";

import type { ReactNode } from "react";
import type { PageSummary } from "@/lib/server/story/pages";
import { useKept } from "@/lib/client/storage";
import { ICONS } from "@/lib/story/icons";
import { useCampaign } from "../campaign/context";
import { Drawing } from "../play/token";
import { classes } from "../ui/classes";
import { Caption } from "../ui/panel";
import { useOpenPage } from "./opening";
import type { LoadedStory } from "./use-story";

interface RowProps {
  page: PageSummary;
  current: string | undefined;
  depth?: number;
  /** A word at its end, in place of its tick. */
  note?: string | undefined;
  children?: ReactNode;
}

export function PageRow({ page: { id, title, kind, done }, current, depth = 0, note, children }: RowProps): ReactNode {
  const open = useOpenPage();
  const { page: partyAt } = useCampaign().view.story;
  return (
    <li
      className={classes(
        "flex items-center rounded-lg [contain-intrinsic-size:auto_2rem] [content-visibility:auto]",
        id === current ? "bg-accent/15 text-gold" : "hover:bg-raised",
      )}
      style={{ paddingLeft: `${Math.min(depth, 6) * 1.1}rem` }}
    >
      <button
        type="button"
        title={title}
        aria-current={id === current && "page"}
        onClick={() => open({ id })}
        className="touch-target flex h-8 min-w-0 flex-1 items-center gap-2 rounded-lg px-2 text-left text-sm -outline-offset-2"
      >
        <Drawing name={ICONS[kind]} className="size-4 text-muted" />
        <span className="flex-1 truncate">{title}</span>
        {id === partyAt && (
          <span role="img" aria-label="the party is here" className="size-2 shrink-0 rounded-full bg-accent" />
        )}
        <span className="text-xs text-muted">
          {note ??
            (done && (
              <span role="img" aria-label="done">
                ✓
              </span>
            ))}
        </span>
      </button>
      {children}
    </li>
  );
}

/** Only what is unfolded is drawn. The way to the open page unfolds by itself. */
export function PageTree({
  loaded: { pages, story },
  current,
}: {
  loaded: LoadedStory;
  current: string | undefined;
}): ReactNode {
  const [chosen, setChosen] = useKept<Record<string, boolean>>(`${useCampaign().path} unfolded`, {});
  const way = story.lineage(current ?? null).map(({ id }) => id);
  const under = new Map<string | null, PageSummary[]>();
  for (const page of pages) if (!under.get(page.parentId)?.push(page)) under.set(page.parentId, [page]);
  const rows = (parent: string | null, depth: number): ReactNode[] =>
    (under.get(parent) ?? []).flatMap((page) => {
      const unfolded = chosen[page.id] ?? way.includes(page.id);
      const row = (
        <PageRow key={page.id} page={page} current={current} depth={depth}>
          {under.has(page.id) && (
            <button
              type="button"
              aria-label={`Pages under ${page.title}`}
              aria-expanded={unfolded}
              onClick={() => setChosen({ ...chosen, [page.id]: !unfolded })}
              className="touch-target size-7 shrink-0 rounded-lg text-muted -outline-offset-2 hover:text-ink"
            >
              {unfolded ? "▾" : "▸"}
            </button>
          )}
        </PageRow>
      );
      return [row, ...(unfolded ? rows(page.id, depth + 1) : [])];
    });
  return <ul aria-label="All pages">{rows(null, 0)}</ul>;
}

const PEOPLE_AND_THINGS = ["person", "handout", "table"];

/** The pages that are marked for tonight, each with the rooms and scenes under it, and apart from them the rest. */
export function tonightsPages({ pages, story }: LoadedStory): {
  places: { page: PageSummary; depth: number }[];
  things: PageSummary[];
} {
  const isThing = ({ kind }: PageSummary): boolean => PEOPLE_AND_THINGS.includes(kind);
  const chosen = pages.filter(({ id }) => story.lineage(id).some(({ tonight }) => tonight));
  const places = chosen.filter((page) => !isThing(page));
  const ids = new Set(places.map(({ id }) => id));
  const withUnder = (page: PageSummary, depth: number): { page: PageSummary; depth: number }[] => [
    { page, depth },
    ...places.filter(({ parentId }) => parentId === page.id).flatMap((each) => withUnder(each, depth + 1)),
  ];
  return {
    places: places.filter(({ parentId }) => !ids.has(parentId ?? "")).flatMap((page) => withUnder(page, 0)),
    things: chosen.filter(isThing),
  };
}

export function PageSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-1">
      <Caption className="px-2 text-muted">{title}</Caption>
      {children}
    </div>
  );
}
