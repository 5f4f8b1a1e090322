"use client";

import { useState, type ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { ActionGroups } from "../play/actions";
import { useLines } from "../play/lines";
import { LogLineView } from "../play/log-line";
import { DueNow } from "../table/due-now";
import { Panel } from "../ui/panel";

/** What the party can do between fights. This screen has no log, so the result and whatever it made due follow. */
export function PartyActions(): ReactNode {
  const { actions, log } = useCampaign().view;
  const { latest } = useLines();
  const [onArrival] = useState(latest);
  const result = latest === onArrival ? undefined : log.find(({ id, undone }) => id === latest && !undone);
  const keyless = actions.map((group) => ({ ...group, actions: group.actions.map(({ key: _, ...action }) => action) }));
  return (
    <>
      {actions.length > 0 && (
        <Panel className="flex flex-col gap-2.5 p-3.5">
          <ActionGroups groups={keyless} />
        </Panel>
      )}
      {result && (
        <Panel
          role="status"
          aria-label="Result"
          className="sticky bottom-0 flex max-h-[35dvh] flex-col gap-1 overflow-y-auto border-gold p-3.5 text-sm shadow-xl"
        >
          {result.lines.map((line, index) => (
            <LogLineView key={index} line={line} />
          ))}
        </Panel>
      )}
      <DueNow keys={false} />
    </>
  );
}
