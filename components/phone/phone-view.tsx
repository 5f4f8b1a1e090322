"use client";

import { Suspense, useEffect, useEffectEvent, useRef } from "react";
import type { ReactNode } from "react";
import { PlayersLog, PlayersOrder, roundTitle } from "@/components/play/players-order";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { LinkState } from "@/components/ui/link-state";
import { Caption } from "@/components/ui/panel";
import type { Link } from "@/lib/client/live";
import { useKept } from "@/lib/client/storage";
import type { SeatView } from "@/lib/server/play/views";
import { LinesProvider } from "../play/lines-provider";
import { SaveState } from "../ui/save-state";
import { Attention } from "./attention";
import { DiceTab } from "./dice-tab";
import { GearTab } from "./gear-tab";
import { LatestResult } from "./latest-result";
import { OwnNotes, RecapsAndSeat } from "./notes-tab";
import { SheetTab } from "./sheet-tab";
import { reveal } from "../ui/reveal";
import { Token } from "../play/token";
import { lazyPart } from "../ui/lazy-part";

const TABS = ["Sheet", "Fight", "Dice", "Gear", "Notes", "Shown"] as const;

const Shown = lazyPart(() => import("./shown"));

const AFTER_FIRST_LOAD_MS = 3000;

/** The forms are no part of the first load. They are fetched soon after it, so that they open with no link. */
function useFormsAhead(): void {
  useEffect(() => {
    const timer = setTimeout(
      () => void Promise.allSettled([import("./sheet-editor"), import("../play/action-form")]),
      AFTER_FIRST_LOAD_MS,
    );
    return () => clearTimeout(timer);
  }, []);
}

/** `view` has at least one sheet. With no `path` it is the referee's preview, which sends nothing. */
export function PhoneView({
  view,
  link,
  path,
  handouts = "/seat/handouts",
}: {
  view: SeatView;
  link: Link;
  path: string | null;
  handouts?: string;
}): ReactNode {
  const [tab, setTab] = useKept<(typeof TABS)[number]>(`${path} tab`, "Sheet");
  const [chosen, setChosen] = useKept<string | null>(`${path} sheet`, null);
  const [putAway, setPutAway] = useKept<string | null>(`${path} put away`, null);
  const top = useRef<HTMLDivElement>(null);
  useFormsAhead();
  // A phone that plays several, such as a necromancer and her skeletons, turns to each as its turn comes.
  const acting = view.sheets.length > 1 ? view.sheets.find(({ id }) => id === view.fight?.turn)?.id : undefined;
  const turnTo = useEffectEvent(setChosen);
  useEffect(() => void (acting && turnTo(acting)), [acting]);
  const sheet = view.sheets.find(({ id }) => id === chosen) ?? view.sheets[0]!;
  const { title, beside } = tab === "Fight" ? roundTitle(view) : { title: sheet.name, beside: "" };
  const face = view.rows.find(({ id }) => id === sheet.id);
  const Page = path ? "main" : "div";

  return (
    <LinesProvider path={path}>
      <Page ref={top} className="mx-auto flex max-w-md flex-col gap-2 px-4 pt-3 pb-44">
        <header className="flex items-center justify-between gap-3">
          {tab !== "Fight" && face && <Token face={face} className="size-11 text-hero" />}
          <div className="min-w-0 flex-1">
            <h1 className="font-serif text-[26px] leading-tight font-semibold">
              {title} <span className="font-sans text-base font-normal text-muted">{beside}</span>
            </h1>
            {tab !== "Fight" && <p className="text-[13px] text-muted">{sheet.subtitle}</p>}
          </div>
          <div className="flex shrink-0 flex-col items-end gap-1">
            {path ? <SaveState link={link} saved="Live" /> : <LinkState link={link} live="Live" />}
          </div>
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
        <Attention view={view} link={link} />
        <Suspense>
          {tab === "Shown" ? (
            <Shown from={handouts} version={view.handouts} />
          ) : (
            view.showing &&
            view.showing !== putAway && (
              <section
                key={view.showing}
                ref={reveal}
                aria-label="The referee shows you"
                className="flex flex-col gap-2 rounded-xl border border-gold bg-panel p-3.5"
              >
                <Shown from={handouts} version={view.handouts} only={view.showing} />
                <Button onClick={() => setPutAway(view.showing)}>Put it away</Button>
              </section>
            )
          )}
        </Suspense>
        <div
          className={classes(
            "flex flex-col gap-2.5",
            link.state !== "live" && tab !== "Notes" && "opacity-60 grayscale",
          )}
        >
          {tab === "Sheet" && <SheetTab key={sheet.id} sheet={sheet} />}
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
          {tab === "Notes" && <OwnNotes key={sheet.id} sheet={sheet} />}
          {tab === "Notes" && path && <RecapsAndSeat view={view} />}
        </div>
      </Page>
      <LatestResult view={view} quiet={tab === "Dice"} />
      <nav className="fixed inset-x-0 bottom-0 mx-auto flex max-w-md border-t border-line bg-page pb-[env(safe-area-inset-bottom)]">
        {TABS.filter((name) => name !== "Shown" || view.handouts).map((name) => (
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
