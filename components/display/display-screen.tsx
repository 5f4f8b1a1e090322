"use client";

import type { ReactNode } from "react";
import { PlayersLog, PlayersOrder, roundTitle } from "@/components/play/players-order";
import { LinkState } from "@/components/ui/link-state";
import { Notice } from "@/components/ui/states";
import { useLiveView } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/table/views";

export function DisplayScreen(): ReactNode {
  const { view, link } = useLiveView<SeatView>("/display");
  if (link.state === "closed") return <Notice title="This display is off">{link.reason}</Notice>;
  if (!view) return <Notice title="Tableside">Connecting…</Notice>;
  const { title, beside } = roundTitle(view);
  // Nobody can scroll a television, so the type shrinks until everyone fits.
  const size = Math.min(3.4, 19 / Math.max(1, view.rows.length));
  return (
    <main className="flex h-dvh flex-col gap-[2dvh] overflow-hidden px-[4vw] py-[3dvh]">
      <header className="flex items-baseline gap-[2vw]">
        <h1 className="font-serif text-[7dvh] leading-none font-semibold">{title}</h1>
        <p className="mr-auto text-[4dvh] text-muted">{beside}</p>
        <LinkState link={link} live="Live" />
      </header>
      <div className="grid min-h-0 grid-cols-[3fr_2fr] gap-[4vw]">
        <div style={{ fontSize: `${size}dvh` }}>
          <PlayersOrder view={view} />
        </div>
        <div className="text-[2.6dvh] **:text-[length:inherit] **:leading-snug">
          <PlayersLog view={{ ...view, log: view.log.slice(0, 6) }} />
        </div>
      </div>
    </main>
  );
}
