"use client";

import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent, type ReactNode } from "react";
import type { Hit } from "@/lib/server/story/search";
import type { Target } from "@/lib/story/targets";
import { Dialog } from "../ui/dialog";
import { Input } from "../ui/inputs";
import { useApi } from "@/lib/client/queries";
import { searchCreatures } from "@/lib/client/search";
import { useKept } from "@/lib/client/storage";
import { folded, capitalised } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { useLines } from "../play/lines";
import { Problem, Empty } from "../ui/states";
import { useOpenPage } from "./opening";
import { useRollLine, tableLine } from "./roll-buttons";
import { StatBlockDialog } from "./stat-block-dialog";
import { usePageText, useStory } from "./use-story";

const MOST_OF_A_KIND = 6;

interface Found {
  kind: string;
  title: string;
  detail: string;
  open: () => void;
  page?: string;
}

export function FindDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, path, guide } = useCampaign();
  const { explain } = useLines();
  const loaded = useStory().data;
  const [openPage, router, roll, list] = [useOpenPage(), useRouter(), useRollLine(), useId()];
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState(0);
  const [wantsFirst, setWantsFirst] = useState(false);
  const [creature, setCreature] = useState<Target | null>(null);
  const [, setJournalSearch] = useKept(`${path} journal search`, "");
  const sought = folded(typed.trim());
  const search = useApi<Hit[]>(
    sought ? `${path}/search?q=${encodeURIComponent(typed.trim().toWellFormed())}` : null,
    view.storyRevision,
  );
  const has = (...texts: string[]): boolean =>
    sought.split(/\s+/).every((word) => folded(texts.join(" ")).includes(word));
  const closing = (deed: () => void) => (): void => (onClose(), deed());
  const own =
    loaded?.pages.flatMap(({ id, kind, tables }) =>
      kind === "table" ? [] : tables.filter(({ byLinkOnly }) => !byLinkOnly).map((table) => ({ ...table, id })),
    ) ?? [];
  const kinds: Found[][] = [
    (loaded?.encounters ?? [])
      .filter(({ name, notes }) => has(name, notes))
      .map(({ id, name, folder }) => ({
        kind: "Encounter",
        title: name,
        detail: folder,
        open: closing(() => router.push(`${path}/encounters/${id}`)),
      })),
    searchCreatures(loaded?.creatures ?? [], sought)
      .slice(0, MOST_OF_A_KIND)
      .map(({ id, name, summary }) => ({
        kind: "Creature",
        title: name,
        detail: summary,
        open: () => setCreature({ kind: "creature", id, name }),
      })),
    [...own, ...guide.tables.map((table) => ({ ...table, id: null }))]
      .filter(({ name }) => has(name))
      .map(({ id, name, dice }) => ({
        kind: "Table",
        title: name,
        detail: `Roll ${dice} in secret`,
        open: closing(() => roll(name, tableLine(id, name, true))),
      })),
    guide.reference
      .filter(({ title, paragraphs }) => has(title, ...paragraphs))
      .sort((a, b) => Number(has(b.title)) - Number(has(a.title)))
      .map(({ slug, title, section }) => ({ kind: "Rule", title, detail: section, open: closing(explain(slug)!) })),
  ];
  const hits = (search.data ?? []).map(({ kind, id, title, excerpt }): Found => ({
    kind: capitalised(kind),
    title,
    detail: excerpt,
    ...(kind === "page" && { page: id }),
    open: closing(() =>
      kind === "page" ? openPage({ id }) : (setJournalSearch(typed), router.push(`${path}/journal`)),
    ),
  }));
  const rank = ({ title }: Found): number => (folded(title) === sought ? 0 : has(title) ? 1 : 2);
  const found = sought
    ? [...hits, ...kinds.flatMap((each) => each.slice(0, MOST_OF_A_KIND))].sort((a, b) => rank(a) - rank(b))
    : [];
  usePageText(found[chosen]?.page ?? null);
  const isCurrent = loaded !== undefined && !search.isPlaceholderData && !search.isLoading;

  // Enter can come before the answer to the last key does.
  const openChosen = useEffectEvent(() => (setWantsFirst(false), found[chosen]?.open()));
  useEffect(() => {
    if (wantsFirst && isCurrent) queueMicrotask(() => openChosen());
  }, [wantsFirst, isCurrent]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setChosen(Math.max(0, Math.min(found.length - 1, chosen + step)));
    else if (event.key === "Enter") setWantsFirst(true);
    else return;
    event.preventDefault();
  };
  if (creature) return <StatBlockDialog target={creature} onClose={onClose} />;
  return (
    <Dialog title="Find anything" width="medium" onClose={onClose}>
      <Input
        data-focus
        role="combobox"
        aria-label="Find"
        aria-expanded
        aria-controls={list}
        aria-activedescendant={found[chosen] && `${list}-${chosen}`}
        maxLength={200}
        placeholder="A page, creature, encounter, table, rule or journal entry"
        value={typed}
        onChange={({ target }) => (setTyped(target.value), setChosen(0))}
        onKeyDown={onKeyDown}
      />
      <ul id={list} role="listbox" aria-label="Found" className="mt-2 max-h-[60dvh] overflow-y-auto">
        {found.map(({ kind, title, detail, open }, index) => (
          <li
            key={index}
            id={`${list}-${index}`}
            role="option"
            aria-selected={index === chosen}
            ref={(row) => void (index === chosen && row?.scrollIntoView({ block: "nearest" }))}
            onClick={open}
            className="flex cursor-pointer items-baseline gap-3 rounded-lg px-3 py-1.5 hover:bg-raised aria-selected:bg-accent/15"
          >
            <span className="min-w-0 flex-1">
              <b className="font-semibold">{title}</b>
              <span className="block truncate text-[13px] text-muted">{detail}</span>
            </span>
            <span className="text-xs text-muted">{kind}</span>
          </li>
        ))}
      </ul>
      <Problem error={search.error} />
      {sought && isCurrent && found.length === 0 && <Empty>Nothing has those words.</Empty>}
    </Dialog>
  );
}
