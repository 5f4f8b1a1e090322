"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { nightName, WriteUp } from "@/components/play/recap";
import { Button, DownloadButton } from "@/components/ui/button";
import { Input } from "@/components/ui/inputs";
import { Panel, TitleBar } from "@/components/ui/panel";
import { Empty, Loaded, Problem } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import { useTimeZone } from "@/lib/client/time-zone";
import type { Journal, Section } from "@/lib/server/journal/write-up";
import { folded, quoted } from "@/lib/words";
import { useLineBox } from "../play/line-form";
import { NightButton } from "./night-button";
import { NightCard, strikeButton } from "./night-card";
import { useChange } from "../campaign/changes";

const [FIRST_NIGHTS, MORE_NIGHTS] = [3, 10];

export function JournalScreen(): ReactNode {
  const { view, path } = useCampaign();
  const [search, setSearch] = useKept(`${path} journal search`, "");
  const change = useChange();
  const [limit, setLimit] = useState(FIRST_NIGHTS);
  const journal = useApi<Journal>(`${path}/nights${search ? "" : `?limit=${limit}`}`, view.revision);
  return (
    <div className="mx-auto flex w-full max-w-5xl flex-col gap-3.5">
      <TitleBar title="Journal">
        <Input
          type="search"
          aria-label="Search the journal"
          placeholder="Search"
          className="w-56"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <DownloadButton path={`${path}/journal?zone=${useTimeZone()}`}>Export as Markdown</DownloadButton>
        <NightButton look="primary" />
      </TitleBar>
      <Jotter />
      <Loaded query={journal}>
        {({ nights, since, earlier }) => {
          const has = matcher(search);
          const narrowed = (sections: Section[]): Section[] =>
            sections
              .map(({ topic, lines }) => ({
                topic,
                lines: lines.filter(({ text, detail }) => has(topic, text, detail)),
              }))
              .filter(({ lines }) => lines.length > 0);
          const found = nights.filter(
            (night) => has(nightName(night), night.notes, night.story) || narrowed(night.sections).length > 0,
          );
          const loose = narrowed(since);
          return (
            <>
              {loose.length > 0 && (
                <Panel aria-label="Not in a night yet" className="flex flex-col gap-2.5 border-dashed p-4">
                  <p className="text-muted">Not in a night yet. The next one that you start takes this in.</p>
                  <WriteUp sections={loose} after={strikeButton} />
                </Panel>
              )}
              {found.map((night) => (
                <NightCard
                  key={night.id}
                  night={{ ...night, sections: narrowed(night.sections) }}
                  latest={night === nights[0]}
                />
              ))}
              {earlier > 0 && (
                <Button className="self-center" onClick={() => setLimit(nights.length + MORE_NIGHTS)}>
                  Show earlier nights ({earlier})
                </Button>
              )}
              {found.length + loose.length === 0 && (
                <Panel>
                  <Empty>
                    {search
                      ? "Nothing in the journal matches."
                      : "Start a game night, and its fights, deaths, loot and experience are written up here as you play."}
                    {!search && <Button onClick={() => change("POST", "/nights", {})}>Begin night 1</Button>}
                  </Empty>
                </Panel>
              )}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

function matcher(search: string): (...texts: string[]) => boolean {
  const words = folded(search).split(/\s+/);
  return (...texts) => words.every((word) => folded(texts.join(" ")).includes(word));
}

function Jotter(): ReactNode {
  const { typed, setTyped, send, error } = useLineBox("journal note");
  const add = (verb: string): void => send((text) => `${verb} ${quoted(text)}`);
  const disabled = typed.trim() === "";
  return (
    <form onSubmit={(event) => (event.preventDefault(), add("jot"))} className="flex flex-wrap items-center gap-2">
      <Input
        aria-label="A note or a ruling"
        placeholder="Something to remember"
        className="min-w-48 flex-1"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={disabled}>
        Private note
      </Button>
      <Button disabled={disabled} onClick={() => add("ruling")}>
        Ruling, for all to see
      </Button>
      <Problem error={error} />
    </form>
  );
}
