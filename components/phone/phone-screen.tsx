"use client";

import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useLiveView } from "@/lib/client/live";
import type { SeatView } from "@/lib/server/play/views";
import { PhoneView } from "./phone-view";
import { useBuzz } from "./turn-banner";

/** A lost report only shows this phone as away until the next one. */
const reportIn = (): void => void api("POST", "/seat/presence").catch(() => null);

export function PhoneScreen(): ReactNode {
  const { view, link } = useLiveView<SeatView>("/seat", undefined, reportIn);
  useBuzz(view);
  const rejoin = (
    <LinkButton href="/join" look="primary">
      Join a party
    </LinkButton>
  );
  if (link.state === "closed")
    return (
      <Notice title="You have no seat" action={rejoin}>
        {link.reason}
      </Notice>
    );
  if (!view)
    return (
      <Notice title="Tableside">
        {link.state === "stale" ? "The referee’s computer is not answering. Still trying…" : "Connecting…"}
      </Notice>
    );
  if (view.sheets.length > 0) return <PhoneView view={view} link={link} path="/seat" />;
  if (view.waitingFor)
    return <Notice title={`Asking for ${view.waitingFor}`}>This opens as soon as the referee allows it.</Notice>;
  return (
    <Notice title="You have no character" action={rejoin}>
      Scan the referee’s code to pick one.
    </Notice>
  );
}
