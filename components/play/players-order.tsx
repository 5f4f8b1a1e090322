import type { ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import type { SeatView } from "@/lib/server/play/views";
import { dotted } from "@/lib/words";
import { LogLineView } from "./log-line";
import { ChipTags, HpBar } from "./vitals";
import { sideColour, Token } from "./token";

export function roundTitle({ fight, party }: SeatView): { title: string; beside: string } {
  if (!fight) return { title: party, beside: "" };
  return {
    title: fight.round === 0 ? "Surprise" : `Round ${fight.round}`,
    beside: dotted(fight.phase, ...fight.gauges.map(({ label, value }) => `${label.toLowerCase()} ${value}`)),
  };
}

export function PlayersOrder({ view }: { view: SeatView }): ReactNode {
  return (
    <ol aria-label="Order">
      {view.rows.map((row) => {
        const { id, name, status, hp, share, health, chips } = row;
        const acting = id === view.fight?.turn;
        return (
          <li
            key={id}
            aria-current={acting}
            className="flex break-inside-avoid items-center justify-between gap-3 border-t border-line py-[0.6em]"
          >
            <Token face={row} className={`size-[2.4em] ${sideColour(row.side)}`} />
            <div className="mr-auto max-w-1/2 shrink-0">
              <p
                className={classes(
                  "text-[1.07em] font-semibold",
                  acting && "text-gold",
                  (status === "dead" || status === "fled") && "text-muted line-through",
                )}
              >
                {acting && "▸ "}
                {name}
                {view.sheets.some((sheet) => sheet.id === id) && " (you)"}
              </p>
              <p className="flex items-center gap-[0.6em] text-[0.85em] text-muted">
                {share !== null && (
                  <span role="img" aria-label={`${Math.round(share * 100)}% of its hit points`}>
                    <HpBar hp={{ now: share, max: 1 }} className="h-[0.4em] w-[4.5em]" />
                  </span>
                )}
                {dotted(hp && `${hp.now} / ${hp.max}`, health)}
              </p>
            </div>
            <ChipTags chips={chips} className="justify-end *:text-[0.8em] *:leading-snug" />
          </li>
        );
      })}
    </ol>
  );
}

export function PlayersLog({ view }: { view: SeatView }): ReactNode {
  return (
    <ol aria-label="Log" className="divide-y divide-line">
      {view.log.map(({ id, lines }) => (
        <li key={id} className="flex flex-col gap-1 py-2">
          {lines.map((line, index) => (
            <LogLineView key={index} line={line} />
          ))}
        </li>
      ))}
    </ol>
  );
}
