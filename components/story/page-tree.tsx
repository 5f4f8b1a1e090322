"use client";

import { memo, type MouseEvent, useDeferredValue } from "react";
import type { ReactNode, SyntheticEvent } from "react";
import type { PageSummary } from "@/lib/server/story/pages";
import { useKept } from "@/lib/client/storage";
import { ICONS } from "@/lib/story/icons";
import { useCampaign } from "../campaign/context";
import { Drawing } from "../play/token";
import { classes } from "../ui/classes";
import { Caption } from "../ui/panel";
import { useOpenPage } from "./opening";
import { useReadAhead, type LoadedStory } from "./use-story";
import { memoized } from "@/lib/memoized";

export interface ListedRow {
  page: PageSummary;
  depth?: number;
  /** A word at its end, in place of its tick. */
  note?: string | undefined;
  /** For a page that has others under it. */
  unfolded?: boolean | undefined;
}

/** The list listens for its rows, so that opening a page draws only two of them again. */
export function PageRows({
  rows,
  current,
  label,
  onFold,
}: {
  rows: ListedRow[];
  current: string | undefined;
  label?: string;
  onFold?: (id: string) => void;
}): ReactNode {
  const open = useOpenPage();
  const { page: partyAt } = useCampaign().view.story;
  // The page under the pointer or the focus is read ahead.
  const readAhead = useReadAhead();
  const onNear = ({ target }: SyntheticEvent): void => readAhead((target as Element).closest("button")?.dataset.opens);
  const onClick = ({ target }: MouseEvent): void => {
    const { opens, folds } = (target as Element).closest("button")?.dataset ?? {};
    if (opens) open({ id: opens });
    if (folds) onFold?.(folds);
  };
  return (
    <ul aria-label={label} onClick={onClick} onPointerOver={onNear} onFocus={onNear}>
      {rows.map((row) => (
        <PageRow key={row.page.id} {...row} isOpen={row.page.id === current} hasParty={row.page.id === partyAt} />
      ))}
    </ul>
  );
}

const PageRow = memo(function PageRow({
  page: { id, title, kind, done },
  depth = 0,
  note,
  unfolded,
  isOpen,
  hasParty,
}: ListedRow & { isOpen: boolean; hasParty: boolean }): ReactNode {
  return (
    <li
      className={classes(
        "flex items-center rounded-lg [contain-intrinsic-size:auto_2rem] [content-visibility:auto]",
        isOpen ? "bg-accent/12 text-gold" : "hover:bg-raised",
      )}
      style={{ paddingLeft: `${Math.min(depth, 6) * 1.1}rem` }}
    >
      <button
        type="button"
        title={title}
        data-opens={id}
        aria-current={isOpen && "page"}
        className="touch-target flex h-8 min-w-0 flex-1 items-center gap-2 rounded-lg px-2 text-left text-sm -outline-offset-2"
      >
        <Drawing name={ICONS[kind]} className="size-4 text-muted" />
        <span className="flex-1 truncate">{title}</span>
        {hasParty && (
          <span role="img" aria-label="the party is here" className="size-2 shrink-0 rounded-full bg-accent" />
        )}
        {note ? (
          <span className="text-xs text-muted">{note}</span>
        ) : (
          done && (
            <span role="img" aria-label="done" className="text-xs text-muted">
              ✓
            </span>
          )
        )}
      </button>
      {unfolded !== undefined && (
        <button
          type="button"
          data-folds={id}
          aria-label={`Pages under ${title}`}
          aria-expanded={unfolded}
          className="touch-target size-7 shrink-0 rounded-lg text-muted -outline-offset-2 hover:text-ink"
        >
          {unfolded ? "▾" : "▸"}
        </button>
      )}
    </li>
  );
});

const pagesUnder = memoized((pages: PageSummary[]) => {
  const under = new Map<string | null, PageSummary[]>();
  for (const page of pages) if (!under.get(page.parentId)?.push(page)) under.set(page.parentId, [page]);
  return under;
});

/** Only what is unfolded is drawn. The way to the open page unfolds by itself. */
export function PageTree({
  loaded: { pages, story },
  current,
}: {
  loaded: LoadedStory;
  current: string | undefined;
}): ReactNode {
  const [chosen, setChosen] = useKept<Record<string, boolean>>(`${useCampaign().path} unfolded`, {});
  // The page is drawn first, and the tree follows it.
  const way = story.lineage(useDeferredValue(current) ?? null).map(({ id }) => id);
  const under = pagesUnder(pages);
  const isUnfolded = (id: string): boolean => chosen[id] ?? way.includes(id);
  const rowsUnder = (parent: string | null, depth: number): ListedRow[] =>
    (under.get(parent) ?? []).flatMap((page) => [
      { page, depth, unfolded: under.has(page.id) ? isUnfolded(page.id) : undefined },
      ...(isUnfolded(page.id) ? rowsUnder(page.id, depth + 1) : []),
    ]);
  return (
    <PageRows
      label="All pages"
      rows={rowsUnder(null, 0)}
      current={current}
      onFold={(id) => setChosen({ ...chosen, [id]: !isUnfolded(id) })}
    />
  );
}

const PEOPLE_AND_THINGS = ["person", "handout", "table"];

/** The pages that are marked for tonight, each with the rooms and scenes under it, and apart from them the rest. */
export const tonightsPages = memoized(
  ({ pages, story }: LoadedStory): { places: { page: PageSummary; depth: number }[]; things: PageSummary[] } => {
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
  },
);

export function PageSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-1">
      <Caption className="px-2 text-muted">{title}</Caption>
      {children}
    </div>
  );
}
