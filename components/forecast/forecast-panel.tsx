"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { waitingOn } from "@/lib/client/api";
import { usePreference } from "@/lib/client/preference";
import type { Forecast } from "@/lib/forecast/figures";
import { plural } from "@/lib/words";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Select } from "../ui/inputs";
import { Caption, Panel } from "../ui/panel";
import { Empty, Problem } from "../ui/states";
import { BadNightDialog } from "./bad-night-dialog";
import { isRough } from "./chances";
import { Figures } from "./figures";
import { useForecast, useWarmUp } from "./forecasting";
import type { Terms } from "./forecasting";
import { TuneDialog } from "./tune-dialog";

interface Props {
  plan: Terms["plan"];
  /** Of the plan's groups. Null while the plan has a fault. */
  names: string[] | null;
  onCounts: (counts: number[]) => void;
}

export function ForecastPanel({ plan, names, onCounts }: Props): ReactNode {
  const [rested, setRested] = usePreference("forecast-rested");
  const [spread, setSpread] = usePreference("forecast-spread");
  const [open, setOpen] = useState<"tune" | "bad night" | null>(null);
  const terms: Terms = { plan, rested, tactics: spread ? "spread" : "focused" };
  const hasFoes = plan.groups.some(({ ally }) => !ally);
  const { figures, stale, done, error } = useForecast(hasFoes ? terms : null);
  useWarmUp(!hasFoes);

  return (
    <Panel
      aria-label="Forecast"
      aria-busy={hasFoes && !done}
      className="flex flex-col gap-3.5 p-3.5 max-lg:md:col-span-2 lg:overflow-y-auto"
    >
      <div className="flex items-baseline justify-between gap-2">
        <Caption>Forecast</Caption>
        <span className="text-xs text-muted tabular-nums">
          {hasFoes &&
            !error &&
            (stale || !figures ? "Playing…" : `${plural(figures.fights, "fight")}${done ? "" : "…"}`)}
        </span>
      </div>
      <div className="grid grid-cols-2 gap-2 text-sm">
        <Select
          aria-label="The party"
          value={String(rested)}
          onChange={({ target }) => setRested(target.value === "true")}
        >
          <option value="false">Party as it stands</option>
          <option value="true">Fully rested</option>
        </Select>
        <Select
          aria-label="Tactics"
          value={String(spread)}
          onChange={({ target }) => setSpread(target.value === "true")}
        >
          <option value="false">Focused attacks</option>
          <option value="true">Spread attacks</option>
        </Select>
      </div>
      {!hasFoes ? (
        <Empty>Add a foe, and the fight is played out ten thousand times with your party.</Empty>
      ) : error ? (
        <Empty>
          <Problem error={{ message: waitingOn(error, "The forecast") }} />
        </Empty>
      ) : (
        figures && (
          <>
            <div className={classes("flex flex-col gap-3.5", stale && "opacity-60")}>
              <Figures figures={figures} />
            </div>
            <div className="flex flex-wrap gap-2">
              <Button disabled={!names} onClick={() => setOpen("tune")}>
                Tune
              </Button>
              <Button disabled={!names} onClick={() => setOpen("bad night")}>
                Watch a bad night
              </Button>
            </div>
            <LeftOut unplayed={figures.unplayed} />
          </>
        )
      )}
      {open === "tune" && names && figures && (
        <TuneDialog
          terms={terms}
          names={names}
          rough={isRough(figures)}
          onCounts={onCounts}
          onClose={() => setOpen(null)}
        />
      )}
      {open === "bad night" && <BadNightDialog terms={terms} onClose={() => setOpen(null)} />}
    </Panel>
  );
}

const MOST_NAMED = 3;

function told(unplayed: Forecast["unplayed"], most: number): string {
  return unplayed
    .map(({ name, things }) => `${name}: ${things.slice(0, most).join(", ")}${things.length > most ? "…" : "."}`)
    .join(" ");
}

export function LeftOut({ unplayed }: Pick<Forecast, "unplayed">): ReactNode {
  return (
    <div className="flex flex-col gap-1.5 text-xs text-muted">
      {unplayed.length > 0 && (
        <p>
          <b className="font-semibold">Not simulated.</b> {told(unplayed, MOST_NAMED)}
        </p>
      )}
      {unplayed.some(({ things }) => things.length > MOST_NAMED) && (
        <details>
          <summary className="touch-target content-center">All that is not simulated</summary>
          <p className="mt-1.5">{told(unplayed, Infinity)}</p>
        </details>
      )}
      <details>
        <summary className="touch-target content-center">How the fights are played</summary>
        <p className="mt-1.5">
          By the table’s own rules, with no map. Both sides use their best powers, with dailies spread over the day.
          They heal the badly hurt, help an ally in a last gasp and check morale. Focused attacks go for the foe nearest
          to falling, and spread ones for any. A party with half its number down flees from fresher foes. If nobody is
          left standing, the fallen count as dead.
        </p>
      </details>
    </div>
  );
}
