"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Button, LinkButton } from "@/components/ui/button";
import { Input, Labelled } from "@/components/ui/inputs";
import { Panel, TitleBar } from "@/components/ui/panel";
import { Empty, Loaded } from "@/components/ui/states";
import { isUnanswered } from "@/lib/client/api";
import { useEditor, USUAL_PAUSE_MS, whenSaved } from "@/lib/client/editor";
import { useAnswer, useApi, useLastKnown } from "@/lib/client/queries";
import type { EncounterGroup } from "@/lib/rules/prep/plans";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import type { EncounterView } from "@/lib/server/prep/encounters";
import type { PlanView } from "@/lib/server/prep/planning";
import { dotted } from "@/lib/words";
import { ForecastPanel } from "../forecast/forecast-panel";
import { useTableVersion } from "../forecast/forecasting";
import { StatBlock } from "../play/stat-block";
import { DownloadButton } from "../ui/button";
import { DraftNotice } from "../ui/draft-notice";
import { PrintButton } from "../ui/printing";
import { toast } from "../ui/toasts";
import { BudgetBar } from "./budget-bar";
import { useNewEncounter } from "./creating";
import { Hazards } from "./hazards";
import { Hoards } from "./hoards";
import { EncounterDetails } from "./encounter-details";
import { PrintedEncounter } from "./printed-encounter";
import { useRunning } from "./running";
import { Shelf } from "./creature-shelf";
import { Waves } from "./waves";

const LABELS = Object.entries({
  groups: "Creatures",
  count: "How many",
  round: "Arrives in round",
  alias: "Players know it as",
  ambush: "Surprise",
  hoards: "Treasure",
  hazards: "Traps and chests",
}).map(([key, label]) => ({ key, label }));

export function BuilderScreen(): ReactNode {
  const { view, path: campaign } = useCampaign();
  const path = `${campaign}/encounters`;
  const { id } = useParams<{ id: string }>();
  const encounters = useApi<EncounterView[]>(path, view.revision);
  // An answer from before the encounter was made does not say that there is none.
  const isOld = encounters.isFetching && !encounters.data?.some((each) => each.id === id);
  return (
    <Loaded query={{ data: isOld ? undefined : encounters.data, error: encounters.error }}>
      {(all) => {
        const encounter = all.find((each) => each.id === id && !each.deleted);
        return encounter ? (
          <Builder key={id} stored={encounter} />
        ) : (
          <Empty>
            There is no such encounter. <LinkButton href={path}>All encounters</LinkButton>
          </Empty>
        );
      }}
    </Loaded>
  );
}

function Builder({ stored }: { stored: EncounterView }): ReactNode {
  const { path, view } = useCampaign();
  const editor = useEditor({
    path: `${path}/encounters/${stored.id}`,
    label: `The encounter ${stored.name}`,
    stored,
    fields: LABELS,
    pauseMs: USUAL_PAUSE_MS,
  });
  const { value, change, problem } = editor;
  const { groups, ambush, massBattle } = value;
  const plan = { groups, ambush, massBattle };
  const weighing = useAnswer<PlanView>(
    `${path}/planning/budget`,
    { ...plan, hoards: value.hoards, hazards: value.hazards },
    useTableVersion(),
  );
  // An answer about an earlier plan would put the wrong names on the groups.
  const weighed = weighing.isPlaceholderData ? undefined : weighing.data;
  const shown = useLastKnown(weighing.data);
  const running = useRunning();
  const create = useNewEncounter();
  const problems = problem?.fields ?? {};
  const onceSaved = (then: () => void) => (): void =>
    problem && isUnanswered(problem)
      ? toast({ text: problem.message, bad: true })
      : void whenSaved(editor.key).then(then, ({ message }: Error) => toast({ text: message, bad: true }));

  const add = ({ id, mook }: Pick<CreatureSummary, "id" | "mook">): void => {
    const index = groups.findIndex((group) => group.creature === id && isOrdinary(group));
    change({
      groups:
        index < 0
          ? [...groups, newGroup(id, mook ? 5 : 1)]
          : groups.with(index, { ...groups[index]!, count: Number(groups[index]!.count) + 1 }),
    });
  };
  const replace = (others: EncounterGroup[], text: string): void => {
    change({ groups: others });
    if (groups.length > 0) toast({ text, action: { label: "Undo", run: () => change({ groups }) } });
  };
  const party = view.parties.find(({ id }) => id === view.partyId)?.name;

  return (
    <>
      <TitleBar
        title={value.name || "Encounter"}
        beside={
          <>
            {dotted(`for ${party}`, shown?.party)} ·{" "}
            {problem ? <span className="text-bad">Not saved</span> : editor.dirty ? "Saving…" : "Saved"}
          </>
        }
      >
        <PrintButton label="Print" disabled={!weighed}>
          {weighed && <PrintedEncounter encounter={value} weighed={weighed} />}
        </PrintButton>
        <DownloadButton path={`${path}/encounters-export?id=${stored.id}`}>Export</DownloadButton>
        <Button onClick={onceSaved(() => create.copy(value))}>Duplicate</Button>
        <Button look="primary" onClick={onceSaved(() => running.start(stored.id))}>
          {running.label}
        </Button>
      </TitleBar>
      {running.dialog}
      <div className="grid gap-3.5 md:grid-cols-[2fr_3fr] lg:min-h-0 lg:flex-1 lg:grid-cols-[11fr_16fr_14fr]">
        <Shelf groups={groups} onAdd={add} onGenerated={(made) => replace(made, "The creatures are changed.")} />
        <div className="flex min-h-0 min-w-0 flex-col gap-2.5">
          {shown && !massBattle && <BudgetBar budget={shown.budget} />}
          <Panel aria-label="Encounter" className="flex flex-1 flex-col gap-4 p-3.5 lg:overflow-y-auto">
            <DraftNotice editor={editor} />
            <Labelled label="Name" problem={problems.name}>
              {(control) => (
                <Input {...control} value={value.name} onChange={({ target }) => change({ name: target.value })} />
              )}
            </Labelled>
            <Waves
              groups={groups}
              weighed={shown}
              problems={problems}
              onChange={(changed) => change({ groups: changed })}
            />
            <Hoards
              hoards={value.hoards}
              described={shown?.hoards}
              onChange={(edit) => change((now) => ({ hoards: edit(now.hoards) }))}
            />
            <Hazards
              hazards={value.hazards}
              described={shown?.hazards}
              onChange={(edit) => change((now) => ({ hazards: edit(now.hazards) }))}
            />
            <EncounterDetails encounter={value} problems={problems} onChange={change} />
          </Panel>
        </div>
        {massBattle ? (
          <Panel aria-label="Units" className="flex flex-col gap-5 p-3.5 lg:overflow-y-auto">
            {shown?.units.map((card, index) => (
              <StatBlock key={index} card={card} />
            ))}
            <p className="text-sm text-muted">
              Each count is a head count. You can change a unit’s numbers at the table.
            </p>
          </Panel>
        ) : (
          <ForecastPanel
            plan={plan}
            names={weighed?.groups.map(({ name }) => name) ?? null}
            onCounts={(counts) =>
              replace(
                groups.flatMap((group, index) => (counts[index] ? { ...group, count: counts[index] } : [])),
                "The counts are tuned.",
              )
            }
          />
        )}
      </div>
    </>
  );
}

function newGroup(creature: string, count: number): EncounterGroup {
  return { creature, count, hidden: false, alias: "", round: 1, ally: false, block: null, variant: null, worth: null };
}

/** Another click on a creature adds to the group of it that nothing sets apart. */
function isOrdinary({ round, hidden, ally, block, variant }: EncounterGroup): boolean {
  return round === 1 && !hidden && !ally && !block && !variant;
}
