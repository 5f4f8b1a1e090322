"use client";

import { useRef, useState } from "react";
import type { ReactNode } from "react";
import { LinesProvider } from "@/components/play/lines";
import { PlayersLog, PlayersOrder, roundTitle } from "@/components/play/players-order";
import { PromptCard } from "@/components/play/prompt-card";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { LinkState } from "@/components/ui/link-state";
import { Caption } from "@/components/ui/panel";
import type { Link } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/table/views";
import { DiceTab } from "./dice-tab";
import { GearTab } from "./gear-tab";
import { LatestDeed } from "./latest-deed";
import { OwnNotes, RecapsAndSeat } from "./notes-tab";
import { SheetTab } from "./sheet-tab";
import { Banner } from "./turn-banner";

const TABS = ["Sheet", "Fight", "Dice", "Gear", "Notes"] as const;

/** `view` has at least one sheet. With no `path` it is the referee's preview, which sends nothing. */
export function PhoneView({ view, link, path }: { view: SeatView; link: Link; path: string | null }): ReactNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Sheet");
  const [chosen, setChosen] = useState<string | null>(null);
  const top = useRef<HTMLDivElement>(null);
  const sheet = view.sheets.find(({ id }) => id === chosen) ?? view.sheets[0]!;
  const { title, beside } = tab === "Fight" ? roundTitle(view) : { title: sheet.name, beside: "" };
  const Page = path ? "main" : "div";

  return (
    <LinesProvider path={path}>
      <Page ref={top} className="mx-auto flex max-w-md flex-col gap-2.5 px-4 pt-4 pb-56">
        <header className="flex items-center justify-between gap-3">
          <div className="min-w-0">
            <h1 className="font-serif text-[26px] leading-tight font-semibold">
              {title} <span className="font-sans text-base font-normal text-muted">{beside}</span>
            </h1>
            {tab !== "Fight" && <p className="text-[13px] text-muted">{sheet.subtitle}</p>}
          </div>
          <LinkState link={link} live="Live" />
        </header>
        {view.sheets.length > 1 && tab !== "Fight" && (
          <div className="flex flex-wrap gap-2">
            {view.sheets.map(({ id, name }) => (
              <Button key={id} aria-pressed={id === sheet.id} onClick={() => setChosen(id)}>
                {name}
              </Button>
            ))}
          </div>
        )}
        <Banner view={view} link={link} />
        {view.prompts.map((prompt) => (
          <section
            key={prompt.id}
            className={classes(
              "rounded-xl border p-3.5",
              prompt.grave ? "border-bad bg-bad/8" : "border-gold bg-accent/8",
            )}
          >
            <PromptCard prompt={prompt} />
          </section>
        ))}
        {tab === "Sheet" && <SheetTab sheet={sheet} />}
        {tab === "Fight" && (
          <>
            {!view.fight && <p className="text-muted">No fight is on.</p>}
            <PlayersOrder view={view} />
            {view.log.length > 0 && <Caption>What happened</Caption>}
            <PlayersLog view={view} />
          </>
        )}
        {tab === "Dice" && <DiceTab view={view} sheet={sheet} />}
        {tab === "Gear" && <GearTab view={view} sheet={sheet} />}
        {/* Kept while another tab is open, so that what could not be saved is not lost. */}
        <div hidden={tab !== "Notes"}>
          {view.sheets.map((each) => (
            <div key={each.id} hidden={each !== sheet}>
              <OwnNotes sheet={each} />
            </div>
          ))}
        </div>
        {tab === "Notes" && path && <RecapsAndSeat />}
      </Page>
      <LatestDeed view={view} quiet={tab === "Dice"} />
      <nav className="fixed inset-x-0 bottom-0 mx-auto flex max-w-md border-t border-line bg-page pb-[env(safe-area-inset-bottom)]">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab}
            onClick={() => (setTab(name), top.current?.scrollIntoView())}
            className={classes("h-14 flex-1 text-base", name === tab ? "font-semibold text-gold" : "text-muted")}
          >
            {name}
          </button>
        ))}
      </nav>
    </LinesProvider>
  );
}
