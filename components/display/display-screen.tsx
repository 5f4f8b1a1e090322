"use client";

import type { ReactNode } from "react";
import { PlayersLog, PlayersOrder, roundTitle } from "@/components/play/players-order";
import { classes } from "@/components/ui/classes";
import { LinkState } from "@/components/ui/link-state";
import { Notice } from "@/components/ui/states";
import { useLiveView } from "@/lib/client/live";
import type { Link } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/play/views";

export function DisplayScreen(): ReactNode {
  const { view, link } = useLiveView<SeatView>("/display");
  if (link.state === "closed") return <Notice title="This display is off">{link.reason}</Notice>;
  if (!view) return <Notice title="Tableside">Connecting…</Notice>;
  return (
    <div className="h-dvh">
      <DisplayView view={view} link={link} />
    </div>
  );
}

const MOST_IN_A_COLUMN = 8;

/** Fills its parent. Nobody can scroll a television, so the type shrinks until everyone fits. */
export function DisplayView({ view, link }: { view: SeatView; link: Link }): ReactNode {
  const { title, beside } = roundTitle(view);
  const columns = Math.ceil(Math.sqrt(view.rows.length / MOST_IN_A_COLUMN)) || 1;
  const size = Math.min(3.6, 21 / Math.ceil(view.rows.length / columns), 6 / columns);
  const acting = view.rows.find(({ id }) => id === view.fight?.turn);
  return (
    <div className="h-full [container-type:size]">
      <main className="flex h-full flex-col gap-[2cqh] overflow-hidden px-[3cqw] py-[3cqh]">
        <header className="flex items-baseline gap-[2cqw]">
          <h1 className="font-serif text-[7cqh] leading-none font-semibold">{title}</h1>
          <p className="mr-auto text-[4cqh] text-muted">{beside}</p>
          {acting && <p className="truncate text-[5cqh] font-semibold text-gold">{acting.name}’s turn</p>}
          <div className="text-[2.4cqh] *:text-[length:inherit]">
            <LinkState link={link} live="Live" />
          </div>
        </header>
        <div
          className={classes("grid min-h-0 gap-[3cqw]", columns > 1 ? "grid-cols-[3fr_1fr]" : "grid-cols-[3fr_2fr]")}
        >
          <div style={{ fontSize: `${size}cqh`, columns, columnGap: "3cqw" }}>
            <PlayersOrder view={view} />
          </div>
          <div className="text-[2.6cqh] **:text-[length:inherit] **:leading-snug">
            <PlayersLog view={{ ...view, log: view.log.slice(0, 6) }} />
          </div>
        </div>
      </main>
    </div>
  );
}
