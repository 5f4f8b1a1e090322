"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { ReactNode } from "react";
import { withProgress } from "@/lib/client/progress";
import { useSettled } from "@/lib/client/queries";
import type { Forecast } from "@/lib/forecast/figures";
import type { Plan } from "@/lib/rules/prep/plans";
import { charactersAt, useCampaign } from "../campaign/context";
import { classes } from "../ui/classes";
import { chanceTold, isRough, isTolerable } from "./chances";
import { useTableVersion } from "./forecasting";

/** Enough for the nearest few per cent, and quick enough for a list. */
const FIGHTS = 600;
/** A run of changes at the table is played once. */
const SETTLE_MS = 800;

/** They go one at a time, since a browser has few connections and a long list would take them all. */
let queue: Promise<unknown> = Promise.resolve();

/** A fight's verdict for the party as it stands. It is played once it is on the screen, and never during a fight. */
export function Verdict({
  plan,
}: {
  plan: { groups: { creature: string; count: number }[]; ambush?: Plan["ambush"] };
}): ReactNode {
  const { view, path } = useCampaign();
  const now = useTableVersion();
  const version = useSettled(now, SETTLE_MS);
  const place = useRef<HTMLParagraphElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setSeen(entries.at(-1)!.isIntersecting));
    watcher.observe(place.current!);
    return () => watcher.disconnect();
  }, []);
  const isFightOn = view.fight?.started === true;
  const hasSides = charactersAt(view).length > 0 && plan.groups.length > 0;
  const {
    data: figures,
    isPlaceholderData,
    isError,
  } = useQuery({
    queryKey: ["verdict", path, plan, version],
    queryFn({ signal }) {
      const played = queue.then(() =>
        withProgress<Forecast, Forecast>(`${path}/planning/forecast`, { plan, fights: FIGHTS }, () => {}, { signal }),
      );
      queue = played.catch(() => null);
      return played;
    },
    enabled: isSeen && !isFightOn && hasSides,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
  const isOld = isPlaceholderData || now !== version;
  const rough = figures !== undefined && isRough(figures);
  return (
    <p ref={place} className="px-1.5 text-right">
      {!figures && hasSides && !isError && (
        <span className="text-[13px] text-muted">{isFightOn ? "verdict after this fight" : "forecasting…"}</span>
      )}
      {figures && (
        <>
          <b
            className={classes(
              "block font-semibold",
              isOld ? "text-muted" : isTolerable(figures.verdict) ? "text-gold" : "text-bad",
            )}
          >
            {figures.verdict}
          </b>
          <span className="text-[13px] text-muted">
            {isOld
              ? "out of date"
              : `wins ${chanceTold(figures.win, rough)} · someone dies ${chanceTold(figures.death, rough)}`}
          </span>
        </>
      )}
    </p>
  );
}
