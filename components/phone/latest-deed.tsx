"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useLines } from "@/components/play/lines";
import { LogLineView } from "@/components/play/log-line";
import { Button } from "@/components/ui/button";
import type { SeatView } from "@/lib/server/table/views";

/** What came of this phone's last tap, shown under the thumb wherever the sheet is scrolled to. */
export function LatestDeed({ view }: { view: SeatView }): ReactNode {
  const { latest } = useLines();
  const [dismissed, setDismissed] = useState<string | null>(null);
  const entry = view.log.slice(0, 3).find(({ id }) => id === latest && id !== dismissed);
  if (!entry?.lines.some(({ rolls }) => rolls.length > 0)) return null;
  return (
    <div
      role="status"
      aria-label="Result"
      className="fixed inset-x-2 bottom-[calc(3.75rem+env(safe-area-inset-bottom))] mx-auto flex max-h-[40dvh] max-w-md items-start gap-2 overflow-y-auto rounded-xl border border-gold bg-panel py-2 pl-3 shadow-xl"
    >
      <div className="flex min-w-0 flex-1 flex-col gap-1">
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
