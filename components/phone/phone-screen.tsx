"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { LinesProvider } from "@/components/play/lines";
import { PlayersLog, PlayersOrder, roundTitle } from "@/components/play/players-order";
import { PromptCard } from "@/components/play/prompt-card";
import { Button, LinkButton } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { LinkState } from "@/components/ui/link-state";
import { Caption } from "@/components/ui/panel";
import { Notice } from "@/components/ui/states";
import { useLiveView } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/table/views";
import { LatestDeed } from "./latest-deed";
import { DiceTab, GearTab } from "./other-tabs";
import { SheetTab } from "./sheet-tab";

const TABS = ["Sheet", "Fight", "Dice", "Gear"] as const;

export function PhoneScreen(): ReactNode {
  const { view, link } = useLiveView<SeatView>("/seat");
  const [tab, setTab] = useState<(typeof TABS)[number]>("Sheet");
  const [chosen, setChosen] = useState<string | null>(null);
  const rejoin = (
    <LinkButton href="/join" look="primary">
      Join a party
    </LinkButton>
  );
  if (link.state === "closed")
    return (
      <Notice title="You have no seat" action={rejoin}>
        {link.reason}
      </Notice>
    );
  if (!view)
    return (
      <Notice title="Tableside">
        {link.state === "stale" ? "The referee’s computer is not answering. Still trying…" : "Connecting…"}
      </Notice>
    );

  const sheet = view.sheets.find(({ id }) => id === chosen) ?? view.sheets[0];
  if (!sheet && view.waitingFor)
    return <Notice title={`Asking for ${view.waitingFor}`}>This opens as soon as the referee allows it.</Notice>;
  if (!sheet)
    return (
      <Notice title="You have no character" action={rejoin}>
        Scan the referee’s code to pick one.
      </Notice>
    );
  const { title, beside } = tab === "Fight" ? roundTitle(view) : { title: sheet.name, beside: "" };

  return (
    <LinesProvider path="/seat/commands">
      <main className="mx-auto flex max-w-md flex-col gap-2.5 px-4 pt-4 pb-56">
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
        <TurnBanner view={view} />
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
      </main>
      {tab !== "Dice" && <LatestDeed view={view} />}
      <nav className="fixed inset-x-0 bottom-0 mx-auto flex max-w-md border-t border-line bg-page pb-[env(safe-area-inset-bottom)]">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab}
            onClick={() => (setTab(name), scrollTo(0, 0))}
            className={classes("h-14 flex-1 text-base", name === tab ? "font-semibold text-gold" : "text-muted")}
          >
            {name}
          </button>
        ))}
      </nav>
    </LinesProvider>
  );
}

function TurnBanner({ view: { fight, sheets } }: { view: SeatView }): ReactNode {
  const [acting, next] = [fight?.turn, fight?.next].map((id) => sheets.find((sheet) => sheet.id === id));
  const who = acting ?? next;
  if (!who) return null;
  return (
    <p
      role="status"
      className={classes(
        "rounded-lg border border-gold py-2 text-center text-base font-medium",
        acting ? "bg-accent text-on-accent" : "bg-raised text-gold",
      )}
    >
      {acting ? "Your turn" : "You are next"}
      {sheets.length > 1 && `: ${who.name}`}
    </p>
  );
}
