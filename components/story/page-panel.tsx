"use client";

import { Suspense, useDeferredValue, useEffect, useMemo, useState, type ReactNode } from "react";
import type { PageSummary, PageView } from "@/lib/server/story/pages";
import { MenuButton } from "../ui/menu";
import { useOpenPage, type Place } from "./opening";
import { PageContext, TickContext, usePage } from "./page-context";
import { useEditor } from "@/lib/client/editor";
import { useOpenDialog } from "@/lib/client/storage";
import { withTick } from "@/lib/story/blocks";
import { dotted } from "@/lib/words";
import { useChange } from "../campaign/changes";
import { useCampaign } from "../campaign/context";
import { useLines } from "../play/lines";
import { useDeleting } from "../ui/deleted";
import { DraftNotice } from "../ui/draft-notice";
import { useKey } from "../ui/keys";
import { Panel, Caption } from "../ui/panel";
import { Printout } from "../ui/printing";
import { Loaded, Empty } from "../ui/states";
import { PageDialog } from "./page-dialogs";
import { PageText } from "./page-text";
import { ShowButton } from "./show-button";
import { usePageText, type LoadedStory } from "./use-story";
import { Button } from "../ui/button";
import { holdKeys } from "../ui/type-ahead";
import { isSomewhere } from "@/lib/story/kinds";
import { lazyPart } from "../ui/lazy-part";

const MarkdownEditor = lazyPart(() => import("./markdown-editor"));

/** A save reads the whole tree again, so it waits for more of a pause than a small form's does. */
const PAUSE_MS = 700;

interface Props {
  place: Place;
  loaded: LoadedStory;
}

/** One page, to read, play from or write. */
export default function PagePanel({ place, loaded }: Props): ReactNode {
  const query = usePageText(place.id);
  const summary = loaded.story.page(place.id);
  // Fetched now, so that a page can be written even after the link is lost.
  useEffect(() => void import("./markdown-editor").catch(() => null), []);
  const page = query.data?.id === place.id ? query.data : undefined;
  return (
    <Panel
      key={place.id}
      aria-label="Page"
      className="@container flex min-h-0 flex-col overflow-y-auto px-4 py-5 sm:px-8"
    >
      {!summary && query.error?.code === "not-found" ? (
        <Empty>This page is deleted. It can be restored under Story.</Empty>
      ) : (
        <Loaded query={{ data: summary && page, error: query.error }}>
          {(stored) => <Page stored={stored} summary={summary!} place={place} loaded={loaded} />}
        </Loaded>
      )}
    </Panel>
  );
}

function Page({ stored, summary, place, loaded }: Props & { stored: PageView; summary: PageSummary }): ReactNode {
  const { path } = useCampaign();
  const open = useOpenPage();
  const { id, bound, backlinks } = stored;
  const { title, kind } = summary;
  const editor = useEditor({
    path: `${path}/pages/${id}`,
    label: `The page ${title}`,
    stored: { text: stored.text },
    pauseMs: PAUSE_MS,
  });
  const text = useDeferredValue(editor.value.text);
  const bindings = JSON.stringify(bound);
  const onPage = useMemo(
    () => ({ ...loaded, page: { id, bound: JSON.parse(bindings) }, still: false }),
    [loaded, id, bindings],
  );
  const editing = place.editing ?? false;
  const setEditing = (wanted: boolean): void => {
    if (editor.dirty) editor.submit();
    if (wanted && !editing) holdKeys();
    open({ id, editing: wanted });
  };
  useKey("e", () => setEditing(true));
  const tick = (line: number, ticked: boolean): void => (
    editor.change((now) => ({ text: withTick(now.text, line, ticked) })),
    editor.submit()
  );
  const under = loaded.pages.filter(({ parentId }) => parentId === id);
  const read = <PageText text={editing ? text : editor.value.text} title={title} kind={kind} part={place.part} />;
  return (
    <PageContext value={onPage}>
      <TickContext value={tick}>
        <PageHeader page={summary} editing={editing} onEditing={setEditing}>
          <PageContext value={{ ...onPage, still: true }}>
            <h1 className="mb-3 font-serif text-2xl font-semibold">{title}</h1>
            <div className="font-serif">
              <PageText text={text} title={title} kind={kind} />
            </div>
          </PageContext>
        </PageHeader>
        <DraftNotice editor={editor} />
        {editing ? (
          <div className="grid min-h-0 flex-1 gap-x-6 gap-y-3 @max-3xl:grid-rows-[3fr_2fr] @3xl:grid-cols-2 @3xl:grid-rows-1">
            <Suspense fallback={<Empty>Loading…</Empty>}>
              <MarkdownEditor
                text={editor.value.text}
                onChange={(typed) => editor.change({ text: typed })}
                onLeave={() => setEditing(false)}
                onAppend={(more) => editor.change((now) => ({ text: `${now.text}\n\n${more}` }))}
              />
            </Suspense>
            <div
              role="group"
              aria-label="How it reads"
              tabIndex={0}
              className="min-h-0 overflow-y-auto font-serif text-[17px]"
            >
              {read}
            </div>
          </div>
        ) : (
          <div className="flex max-w-3xl flex-col gap-5">
            <div className="font-serif text-lg">
              {text || under.length > 0 ? (
                read
              ) : (
                <p className="font-sans text-[15px] text-muted">Nothing is written here yet.</p>
              )}
            </div>
            <PageList label="Under this page" pages={under} />
            <PageList label="Linked from" pages={backlinks} />
          </div>
        )}
      </TickContext>
    </PageContext>
  );
}

const MOST_LISTED = 60;

function PageList({ label, pages }: { label: string; pages: { id: string; title: string }[] }): ReactNode {
  const open = useOpenPage();
  const [all, setAll] = useState(false);
  if (pages.length === 0) return null;
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center gap-x-1 gap-y-0.5">
      <Caption className="mr-1 text-muted">{label}</Caption>
      {pages.slice(0, all ? undefined : MOST_LISTED).map(({ id, title }) => (
        <Button key={id} size="small" look="quiet" className="text-hero!" onClick={() => open({ id })}>
          {title}
        </Button>
      ))}
      {!all && pages.length > MOST_LISTED && (
        <Button size="small" onClick={() => setAll(true)}>
          {pages.length - MOST_LISTED} more
        </Button>
      )}
    </div>
  );
}

/** `children` are what it prints. */
function PageHeader({
  page,
  editing,
  onEditing,
  children,
}: {
  page: PageSummary;
  editing: boolean;
  onEditing: (editing: boolean) => void;
  children: ReactNode;
}): ReactNode {
  const { view, path } = useCampaign();
  const loaded = usePage();
  const { send } = useLines();
  const change = useChange();
  const { remove } = useDeleting(`${path}/pages`);
  const { id, title, kind, tonight, done, parentId } = page;
  const [dialog, setDialog] = useOpenDialog<"details" | "under" | null>(`${path}/pages/${id}`, null);
  const [printing, setPrinting] = useState(false);
  const set = (fields: object): void => change("PATCH", `/pages/${id}`, fields);
  const siblings = loaded.pages.filter((each) => each.parentId === parentId);
  const place = siblings.findIndex((each) => each.id === id);
  const deeds: Record<string, (() => void) | false> = {
    [tonight ? "Take off Tonight" : "Add to Tonight"]: () => set({ tonight: !tonight }),
    "Rename or move…": () => setDialog("details"),
    "New page under this…": () => setDialog("under"),
    "Move up": place > 0 && (() => set({ position: place - 1 })),
    "Move down": place < siblings.length - 1 && (() => set({ position: place + 1 })),
    Print: () => setPrinting(true),
    Delete: () => remove({ id, name: title }),
  };
  const canEnter = isSomewhere(kind);
  const trail = loaded.story
    .lineage(parentId)
    .map((each) => each.title)
    .reverse()
    .join(" › ");
  return (
    <header className="mb-3 flex flex-wrap items-center gap-2">
      <div className="mr-auto min-w-0">
        <p className="text-xs text-muted empty:hidden">
          {dotted(trail, view.story.page === id && "The party is here")}
        </p>
        <h2 className="font-serif text-[28px] leading-tight font-semibold">{title}</h2>
      </div>
      {kind === "handout" && <ShowButton line={`show @${id}`} />}
      {canEnter && !editing && view.story.page !== id && (
        <Button look="suggested" onClick={() => send(`go @${id}`)}>
          Bring the party here
        </Button>
      )}
      <Button look={editing ? "primary" : "plain"} shortcut={editing ? "Esc" : "E"} onClick={() => onEditing(!editing)}>
        {editing ? "Done writing" : "Edit"}
      </Button>
      <Button aria-pressed={done} onClick={() => set({ done: !done })}>
        {done ? "✓ Done" : "Mark done"}
      </Button>
      <MenuButton
        size="normal"
        aria-label="More for this page"
        items={Object.keys(deeds)
          .filter((name) => deeds[name])
          .map((name) => ({ id: name, name }))}
        onChoose={(name) => (deeds[name] as () => void)()}
      >
        ⋯
      </MenuButton>
      {dialog && (
        <PageDialog
          loaded={loaded}
          {...(dialog === "details"
            ? { stored: page }
            : { start: { parentId: id, kind: kind === "place" ? "room" : "scene" } })}
          onClose={() => setDialog(null)}
        />
      )}
      {printing && <Printout onDone={() => setPrinting(false)}>{children}</Printout>}
    </header>
  );
}
