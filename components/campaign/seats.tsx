"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { listed } from "@/lib/words";
import { useChange } from "./changes";
import { useCampaign } from "./context";

export function SeatRequests(): ReactNode {
  const { view } = useCampaign();
  const change = useChange();
  return view.seats
    .filter(({ wants }) => wants)
    .slice(0, 3)
    .map(({ id, device, wants }) => (
      <div
        key={id}
        role="status"
        className="flex items-center justify-center gap-3 border-b border-gold bg-accent/10 px-5 py-1.5"
      >
        <span>
          A phone ({device}) asks to take over <b className="font-semibold">{wants}</b>.
        </span>
        <Button size="small" look="primary" onClick={() => change("PATCH", `/seats/${id}`, { approve: true })}>
          Allow
        </Button>
        <Button size="small" onClick={() => change("PATCH", `/seats/${id}`, { approve: false })}>
          Refuse
        </Button>
      </div>
    ));
}

export function SeatList({ partyId }: { partyId: string }): ReactNode {
  const { view } = useCampaign();
  const change = useChange();
  const seats = view.seats.filter((seat) => seat.partyId === partyId && seat.holds.length > 0);
  if (seats.length === 0) return <p className="text-sm text-muted">No phone has joined yet.</p>;
  return (
    <ul aria-label="Phones" className="flex flex-col gap-1">
      {seats.map(({ id, holds, device, connected }) => (
        <li key={id} className="flex items-center justify-between gap-2">
          <span>
            {listed(holds)}{" "}
            <span className={classes("text-xs", connected ? "text-good" : "text-bad")}>
              {connected ? "● connected" : "○ away"}
            </span>{" "}
            <span className="text-xs text-muted">{device}</span>
          </span>
          <Button size="small" aria-label={`Free ${listed(holds)}`} onClick={() => change("DELETE", `/seats/${id}`)}>
            Free
          </Button>
        </li>
      ))}
    </ul>
  );
}
