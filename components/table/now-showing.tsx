"use client";

import type { ReactNode } from "react";
import type { Handout } from "@/lib/rules/engine/story/handouts";
import { useApi } from "@/lib/client/queries";
import { ICONS } from "@/lib/story/icons";
import { useCampaign } from "../campaign/context";
import { useLines } from "../play/lines";
import { Drawing } from "../play/token";
import { Panel, Caption } from "../ui/panel";
import { Button } from "../ui/button";

/** Everything that the party has been shown. */
export function useHandouts(): Handout[] {
  const { view, path } = useCampaign();
  return (
    useApi<Handout[]>(view.storyRevision > 0 ? `${path}/handouts` : null, JSON.stringify(view.story.showing)).data ?? []
  );
}

export function NowShowing(): ReactNode {
  const { showing } = useCampaign().view.story;
  const { send } = useLines();
  const handouts = useHandouts();
  if (showing.length === 0) return null;
  return (
    <Panel aria-label="Players are seeing" className="flex shrink-0 items-center gap-3 px-3.5 py-2.5">
      <Drawing name={ICONS.handout} className="size-7 text-gold" />
      <div className="min-w-0 flex-1">
        <Caption>Players are seeing</Caption>
        {showing.map(({ id, to }) => (
          <p key={`${id} ${to}`} className="truncate">
            {to && <span className="text-hero">{to} alone: </span>}
            {handouts.find((each) => each.id === id)?.source ?? "…"}
          </p>
        ))}
      </div>
      <Button onClick={() => send("show nothing")}>Clear</Button>
    </Panel>
  );
}
