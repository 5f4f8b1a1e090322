"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useLines } from "../play/lines";
import { LogLineView } from "../play/log-line";
import { BigDie } from "../play/power-card";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { useSettled } from "@/lib/client/queries";
import { usePresses } from "@/lib/client/writes";
import type { SeatView } from "@/lib/server/play/views";

const SLOW_MS = 400;
const FLOATING =
  "fixed inset-x-2 bottom-[calc(3.75rem+env(safe-area-inset-bottom))] mx-auto flex max-w-md rounded-xl border border-gold bg-panel py-2 shadow-xl";
/** What came of this phone's last tap, shown under the thumb wherever the sheet is scrolled to. */
export function LatestResult({ view, quiet }: { view: SeatView; quiet: boolean }): ReactNode {
  const { latest } = useLines();
  const sending = usePresses("sending") > 0;
  const slow = useSettled(sending, SLOW_MS) && sending;
  const [dismissed, setDismissed] = useState<string | null>(null);
  const entry = view.log.slice(0, 3).find(({ id }) => id === latest && id !== dismissed);
  const waiting = view.prompts.findLast(({ kind }) => kind === "request");
  if (slow || (waiting && !entry)) {
    return (
      <p role="status" className={classes(FLOATING, "justify-center px-3 text-muted")}>
        {slow ? "Sending…" : "Sent, and waiting for the referee"}
      </p>
    );
  }
  // An offer shows its own roll.
  if (
    quiet ||
    view.prompts.some(({ natural }) => natural !== null) ||
    !entry?.lines.some(({ rolls }) => rolls.length > 0)
  )
    return null;
  const d20 = entry.lines
    .flatMap(({ rolls }) => rolls.flatMap(({ dice }) => dice))
    .find(({ sides, dropped }) => sides === 20 && !dropped);
  return (
    <div
      role="status"
      aria-label="Result"
      className={classes(FLOATING, "max-h-[45dvh] items-start gap-2 overflow-y-auto pl-3")}
    >
      {d20 && <BigDie face={d20.face} />}
      <div className="flex min-w-0 flex-1 flex-col gap-1 text-base">
        {entry.lines.map((line, index) => (
          <LogLineView key={index} line={line} />
        ))}
      </div>
      <Button look="quiet" aria-label="Dismiss" onClick={() => setDismissed(entry.id)}>
        ✕
      </Button>
    </div>
  );
}
