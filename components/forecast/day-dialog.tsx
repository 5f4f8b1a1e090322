"use client";

import type { ReactNode } from "react";
import { usePreference } from "@/lib/client/preference";
import { useApi } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { DayForecast } from "@/lib/forecast/day";
import type { EncounterView } from "@/lib/server/prep/encounters";
import { plural } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/dialog";
import { Checkbox } from "../ui/inputs";
import { Caption } from "../ui/panel";
import { Empty, Problem } from "../ui/states";
import { DayFigures } from "./day-figures";
import { usePlayedOut } from "./forecasting";

const MOST_FIGHTS = 12;

/** The encounters are played in the order in which they were ticked. */
export function DayDialog({ encounters, onClose }: { encounters: EncounterView[]; onClose: () => void }): ReactNode {
  const { view, path } = useCampaign();
  const [ids, setIds] = useKept<string[]>(`${path} day`, []);
  const [rested, setRested] = usePreference("forecast-rested");
  const [spread] = usePreference("forecast-spread");
  const withIds = (all: string[]): EncounterView[] =>
    all.flatMap((id) => encounters.find((each) => each.id === id) ?? []).slice(0, MOST_FIGHTS);
  const tonight = withIds(useApi<string[]>(`${path}/planning/tonight`, view.storyRevision).data ?? []).filter(
    ({ id }) => !view.story.used.includes(id),
  );
  const day = withIds(ids);
  const { figures, stale, done, error } = usePlayedOut<DayForecast>(
    "day",
    day.length > 0
      ? {
          encounters: day.map(({ name, groups, ambush }) => ({ name, plan: { groups, ambush } })),
          rested,
          tactics: spread ? "spread" : "focused",
        }
      : null,
  );
  return (
    <Dialog title="Forecast a day" width="wide" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-[15rem_minmax(0,1fr)]">
        <div role="group" aria-label="The day’s fights" className="flex flex-col gap-1.5">
          <Caption>Tick them in order</Caption>
          <div className="flex max-h-72 flex-col overflow-y-auto">
            {encounters.map((encounter) => {
              const place = day.indexOf(encounter);
              return (
                <div key={encounter.id} className="flex items-center justify-between gap-2">
                  <Checkbox
                    label={encounter.name}
                    checked={place >= 0}
                    disabled={place < 0 && day.length >= MOST_FIGHTS}
                    onChange={() =>
                      setIds((place < 0 ? [...day, encounter] : day.toSpliced(place, 1)).map(({ id }) => id))
                    }
                  />
                  {place >= 0 && <b className="text-gold tabular-nums">{place + 1}</b>}
                </div>
              );
            })}
          </div>
          {tonight.length > 0 && <Button onClick={() => setIds(tonight.map(({ id }) => id))}>Tonight’s</Button>}
          <Checkbox label="Start fully rested" checked={rested} onChange={({ target }) => setRested(target.checked)} />
        </div>
        <section aria-label="The day" aria-busy={day.length > 0 && !done} className="flex min-h-80 flex-col gap-3">
          {day.length === 0 ? (
            <Empty>Pick the fights, and they are played in order with a short rest between.</Empty>
          ) : error ? (
            <Problem error={error} />
          ) : (
            <>
              {figures && (
                <div className={classes("flex flex-col gap-3", stale && "opacity-60")}>
                  <DayFigures day={figures} />
                </div>
              )}
              <p className="text-xs text-muted">
                {stale || !figures ? "Playing…" : `${plural(figures.days, "day")}${done ? " played" : "…"}`}
              </p>
            </>
          )}
        </section>
      </div>
    </Dialog>
  );
}
