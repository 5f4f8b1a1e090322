"use client";

import { useState, type ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { useLines } from "../play/lines";
import { LogLineView } from "../play/log-line";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";

/** What came of the last button, for a screen that has no log. */
export function LatestEntry(): ReactNode {
  const { log } = useCampaign().view;
  const { latest } = useLines();
  const [dismissed, setDismissed] = useState(latest);
  const entry = log.find(({ id, undone }) => id === latest && id !== dismissed && !undone);
  if (!entry) return null;
  return (
    <Panel
      role="status"
      aria-label="Result"
      className="mt-3 flex shrink-0 items-start gap-2 border-gold py-2 pr-2 pl-3.5"
    >
      <div
        tabIndex={0}
        className="flex max-h-[22dvh] flex-1 flex-wrap gap-x-6 gap-y-1 self-center overflow-y-auto text-sm"
      >
        {entry.lines.map((line, index) => (
          <LogLineView key={index} line={line} />
        ))}
      </div>
      <Button size="small" look="quiet" aria-label="Dismiss" onClick={() => setDismissed(latest)}>
        ✕
      </Button>
    </Panel>
  );
}
