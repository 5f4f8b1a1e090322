"use client";

import Link from "next/link";
import { useState } from "react";
import type { ReactNode } from "react";
import { useApi } from "@/lib/client/queries";
import type { EncounterView } from "@/lib/server/prep/encounters";
import { dotted } from "@/lib/words";
import { useCreatures } from "../bestiary/creature-list";
import { useChange } from "../campaign/changes";
import { useCampaign } from "../campaign/context";
import { useWarmUp } from "../forecast/forecasting";
import { Button } from "../ui/button";
import { DeletedList, useDeleting } from "../ui/deleted";
import { Panel, TitleBar } from "../ui/panel";
import { Empty, Loaded } from "../ui/states";
import { useNewEncounter } from "./creating";
import { GenerateDialog } from "./generate-dialog";
import { useRunning } from "./running";
import { ActionButton } from "../play/actions";
import { castOf } from "./cast";
import { DayDialog } from "../forecast/day-dialog";
import { Verdict } from "../forecast/verdict";

export function EncountersScreen(): ReactNode {
  const { view, path: campaign } = useCampaign();
  const path = `${campaign}/encounters`;
  const encounters = useApi<EncounterView[]>(path, view.revision);
  const create = useNewEncounter();
  useWarmUp();
  const [generating, setGenerating] = useState(false);
  const [planningDay, setPlanningDay] = useState(false);
  const [chosen, setChosen] = useState<string | null>(null);
  const kept = encounters.data?.filter(({ deleted }) => !deleted) ?? [];
  const tags = [...new Set(kept.flatMap((encounter) => encounter.tags))].sort();
  const tag = tags.find((each) => each === chosen);
  const shown = kept.filter((encounter) => !tag || encounter.tags.includes(tag));

  return (
    <div className="mx-auto w-full max-w-5xl">
      <TitleBar title="Encounters">
        {kept.length > 0 && <Button onClick={() => setPlanningDay(true)}>Forecast a day</Button>}
        <Button onClick={() => setGenerating(true)}>Generate</Button>
        <Button look="primary" onClick={() => create.open({ name: "New encounter" })}>
          New encounter
        </Button>
      </TitleBar>
      <div role="group" aria-label="Tags" className="mb-3 flex flex-wrap gap-1.5 empty:hidden">
        {tags.map((each) => (
          <Button
            key={each}
            size="small"
            aria-pressed={each === tag}
            onClick={() => setChosen(each === tag ? null : each)}
          >
            {each}
          </Button>
        ))}
      </div>
      <Loaded query={encounters}>
        {(all) => (
          <>
            {[...new Set(["", ...shown.map(({ folder }) => folder)])].map((folder) => {
              const inside = shown.filter((encounter) => encounter.folder === folder);
              const cards = (
                <div key={folder} className="flex flex-col gap-2.5">
                  {inside.map((encounter, index) => (
                    <EncounterCard
                      key={encounter.id}
                      encounter={encounter}
                      above={kept.indexOf(inside[index - 1]!)}
                      below={kept.indexOf(inside[index + 1]!)}
                    />
                  ))}
                </div>
              );
              return folder ? (
                <details key={folder} open className="mt-3">
                  <summary className="touch-target mb-1.5 content-center font-semibold">
                    {folder} <span className="font-normal text-muted">({inside.length})</span>
                  </summary>
                  {cards}
                </details>
              ) : (
                cards
              );
            })}
            {kept.length === 0 && (
              <Panel>
                <Empty>
                  Nothing is prepared yet. An encounter holds creatures, when they arrive, and your notes.
                  <Button onClick={() => create.open({ name: "New encounter" })}>Build the first one</Button>
                </Empty>
              </Panel>
            )}
            <DeletedList what="encounters" path={path} items={all.filter(({ deleted }) => deleted)} />
          </>
        )}
      </Loaded>
      {planningDay && (
        <DayDialog
          encounters={kept.filter(({ massBattle, groups }) => !massBattle && groups.some(({ ally }) => !ally))}
          onClose={() => setPlanningDay(false)}
        />
      )}
      {generating && (
        <GenerateDialog
          onUse={(groups) => create.open({ name: "New encounter", groups })}
          onClose={() => setGenerating(false)}
        />
      )}
    </div>
  );
}

/** `above` and `below` are the positions of its neighbours on screen, or -1. */
function EncounterCard({
  encounter,
  above,
  below,
}: {
  encounter: EncounterView;
  above: number;
  below: number;
}): ReactNode {
  const path = `${useCampaign().path}/encounters`;
  const creatures = useCreatures().data;
  const { remove } = useDeleting(path);
  const { copy } = useNewEncounter();
  const running = useRunning();
  const change = useChange();
  const { id, name, groups, tags, ambush, massBattle } = encounter;
  const played = useCampaign().view.story.used.includes(id);
  const mover = (label: string, arrow: string, position: number): ReactNode => (
    <Button
      size="small"
      look="quiet"
      aria-label={label}
      disabled={position < 0}
      onClick={() => change("PATCH", `/encounters/${id}`, { position })}
    >
      {arrow}
    </Button>
  );
  return (
    <Panel aria-label={name} className="flex flex-wrap items-center gap-1 px-3.5 hover:border-muted max-md:pb-3">
      <Link href={`${path}/${id}`} className="min-w-56 flex-1 py-3.5">
        <span className="block font-serif text-lg font-semibold">
          {name} <span className="ml-1 font-sans text-xs font-normal text-effect">{dotted(...tags)}</span>
        </span>
        <span className="text-sm text-muted">{castOf({ groups }, creatures ?? [])}</span>
      </Link>
      {!played && !massBattle && <Verdict plan={{ groups, ambush }} />}
      <ActionButton
        look="quiet"
        aria-pressed={played}
        action={{ label: played ? "✓ Played" : "Mark played", line: `mark ${id} ${played ? "unused" : "used"}` }}
      />
      {mover("Move up", "↑", above)}
      {mover("Move down", "↓", below)}
      <Button size="small" look="quiet" onClick={() => remove(encounter)}>
        Delete
      </Button>
      <Button size="small" look="quiet" onClick={() => copy(encounter)}>
        Duplicate
      </Button>
      <Button onClick={() => running.start(id)}>{running.label}</Button>
      {running.dialog}
    </Panel>
  );
}
