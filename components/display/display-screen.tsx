"use client";

import type { ReactNode } from "react";
import { roundTitle } from "@/components/play/players-order";
import { classes } from "@/components/ui/classes";
import { LinkState } from "@/components/ui/link-state";
import { Notice } from "@/components/ui/states";
import { useLiveView } from "@/lib/client/live";
import type { Link } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/play/views";
import { useApi } from "@/lib/client/queries";
import type { ShownHandout } from "@/lib/server/story/handouts";
import { dotted } from "@/lib/words";
import { PictureSource, sideColour } from "../play/token";
import { Lineup, ROOMY_UP_TO } from "./lineup";
import { Stage } from "./stage";

export function DisplayScreen(): ReactNode {
  const { view, link } = useLiveView<SeatView>("/display");
  if (link.state === "closed") return <Notice title="This display is off">{link.reason}</Notice>;
  if (!view) return <Notice title="Tableside">Connecting…</Notice>;
  return (
    <div className="h-dvh">
      <PictureSource value="/display">
        <DisplayView view={view} link={link} handouts="/display/handouts" />
      </PictureSource>
    </div>
  );
}

/** Fills its parent. Nobody can scroll a television, so everything is sized to fit. `handouts` is where those are read from. */
export function DisplayView({ view, link, handouts }: { view: SeatView; link: Link; handouts: string }): ReactNode {
  const shown = useApi<ShownHandout[]>(view.showing && handouts, view.handouts).data?.find(
    ({ id }) => id === view.showing,
  );
  return (
    <div className="h-full [container-type:size]">
      <main className="grid h-full grid-cols-[minmax(0,1fr)_30cqw] grid-rows-[minmax(0,1fr)_auto] gap-x-[1.9cqw] gap-y-[2.4cqh] overflow-hidden px-[2.8cqw] py-[3.3cqh]">
        <Stage view={view} handout={shown} />
        <Turn view={view} link={link} />
        <Lineup view={view} />
      </main>
    </div>
  );
}

function Turn({ view, link }: { view: SeatView; link: Link }): ReactNode {
  const { fight, rows, log } = view;
  const [acting, next] = [fight?.turn, fight?.next].map((id) => rows.find((row) => row.id === id));
  const crowded = rows.length > ROOMY_UP_TO;
  const [gauge, ...gauges] = fight?.gauges ?? [];
  const latest =
    log
      .map(({ lines }) => lines.filter(({ tone }) => tone !== "quiet" && tone !== "heading").slice(0, 3))
      .find(({ length }) => length > 0) ?? [];
  const dice = latest.flatMap(({ rolls }) => rolls)[0]?.dice.filter(({ dropped }) => !dropped) ?? [];
  const colourOf = (name: string): string => {
    const row = rows.find((each) => each.name === name || `One of ${each.name}` === name);
    return row ? sideColour(row.side) : "";
  };
  return (
    <div className="flex min-h-0 flex-col gap-[1.6cqh] overflow-hidden *:shrink-0">
      <header className="flex items-center gap-[1.8cqw]">
        {gauge && (
          <b
            className={classes(
              "grid shrink-0 place-items-center rounded-[2.6cqh] bg-accent font-serif leading-none font-semibold text-on-accent",
              crowded ? "size-[10cqh] text-[8cqh]" : "size-[19cqh] text-[15cqh]",
            )}
          >
            {gauge.value}
          </b>
        )}
        <div className="min-w-0">
          <p className="text-[2.2cqh] font-semibold tracking-wider text-muted uppercase">
            {dotted(gauge?.label, ...gauges.map(({ label, value }) => `${label} ${value}`), fight?.phase)}
          </p>
          <h1 className="line-clamp-2 font-serif text-[6.2cqh] leading-tight font-semibold">
            {roundTitle(view).title}
          </h1>
        </div>
      </header>
      {acting && (
        <div>
          <p
            className={classes(
              "line-clamp-3 font-serif leading-tight font-semibold text-gold",
              crowded || acting.name.length > 18 ? "text-[4cqh]" : "text-[7cqh]",
            )}
          >
            {acting.name}’s turn
          </p>
          {next && <p className="truncate text-[3.1cqh] text-muted">Then {next.name}</p>}
        </div>
      )}
      {latest.length > 0 && (
        <div
          aria-label="Log"
          role="log"
          className="flex min-h-0 shrink! items-start gap-[1.2cqw] overflow-hidden rounded-[1.4cqh] border border-line bg-panel leading-snug"
          style={{ fontSize: `${crowded ? 2.1 : 2.9}cqh`, padding: "0.65em" }}
        >
          {dice.length === 1 && (
            <b className="grid size-[1.8em] shrink-0 place-items-center rounded-[1.3cqh] bg-accent text-[1.3em] text-on-accent">
              {dice[0]!.face}
            </b>
          )}
          <div className="min-w-0 self-center">
            {latest.map(({ says }, index) => (
              <p key={index}>
                {says.map(({ text, name }, place) =>
                  name ? (
                    <b key={place} className={`font-semibold ${colourOf(text)}`}>
                      {text}
                    </b>
                  ) : (
                    text
                  ),
                )}
              </p>
            ))}
          </div>
        </div>
      )}
      <div className="mt-auto self-end text-[1.8cqh] *:text-[length:inherit]">
        <LinkState link={link} live="Live" />
      </div>
    </div>
  );
}
