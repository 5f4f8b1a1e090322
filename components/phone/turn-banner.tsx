"use client";

import { useEffect } from "react";
import type { ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import type { Link } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/play/views";

const BUZZES = { turn: [200, 100, 200], next: [120], prompt: [60, 60, 60] };

function cueOf({ fight, sheets }: SeatView): { moment: "turn" | "next"; name: string } | null {
  const [acting, next] = [fight?.turn, fight?.next].map((id) => sheets.find((sheet) => sheet.id === id));
  return acting ? { moment: "turn", name: acting.name } : next ? { moment: "next", name: next.name } : null;
}

/** Vibrates when a turn draws near or something is asked. Safari cannot. */
export function useBuzz(view: SeatView | undefined): void {
  const { moment, name } = (view && cueOf(view)) ?? {};
  const round = moment === "turn" ? view?.fight?.round : null;
  const asked = view?.prompts.findLast(({ roll }) => roll)?.id;
  useEffect(() => void (asked && navigator.vibrate?.(BUZZES.prompt)), [asked]);
  useEffect(() => void (moment && navigator.vibrate?.(BUZZES[moment])), [moment, name, round]);
}

const LOOK = "rounded-lg border px-3 py-2 text-center font-medium";

/** Whose turn it is, unless the view may be old. */
export function Banner({ view, link }: { view: SeatView; link: Link }): ReactNode {
  const cue = cueOf(view);
  return (
    <div role="status" className="empty:hidden">
      {" "}
      {link.state !== "live" ? (
        <p className={classes(LOOK, "border-bad bg-panel text-sm text-bad")}>
          {link.state === "stale" ? "No link to the table." : "Looking for the table…"} This is your sheet as it last
          stood.
        </p>
      ) : cue ? (
        <p
          className={classes(
            LOOK,
            "border-gold text-base",
            cue.moment === "turn" ? "bg-accent text-on-accent" : "bg-raised text-gold",
          )}
        >
          {cue.moment === "turn" ? "Your turn" : "You are next"}
          {view.sheets.length > 1 && `: ${cue.name}`}
          {view.fight?.gauges.map(({ label, value }) => value > 0 && ` · ${label.toLowerCase()} ${value}`)}
        </p>
      ) : (
        !view.atTable && (
          <p className={classes(LOOK, "border-line bg-raised text-sm text-muted")}>
            Another party is at the table, so you can only read.
          </p>
        )
      )}
    </div>
  );
}
