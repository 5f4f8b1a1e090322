"use client";

import { useParams } from "next/navigation";
import { useState } from "react";
import type { ReactNode } from "react";
import { CreatureList, useCreatures, useCreaturesPath } from "@/components/bestiary/creature-list";
import { useCampaign } from "@/components/campaign/context";
import { StatBlock } from "@/components/play/stat-block";
import { Button, LinkButton } from "@/components/ui/button";
import { Input, Labelled, TextArea } from "@/components/ui/inputs";
import { Caption, Panel, TitleBar } from "@/components/ui/panel";
import { Empty, Loaded, Problem } from "@/components/ui/states";
import { useDraft } from "@/lib/client/draft";
import { useApi } from "@/lib/client/queries";
import type { EncounterGroup } from "@/lib/rules/plans";
import type { CreatureDetail } from "@/lib/server/creatures";
import type { EncounterView } from "@/lib/server/encounters";
import { GroupEditor } from "./group-editor";
import { useRunning } from "./running";

export function BuilderScreen(): ReactNode {
  const path = `${useCampaign().path}/encounters`;
  const { id } = useParams<{ id: string }>();
  const encounters = useApi<EncounterView[]>(path);
  // The draft starts from what it is given, so that must not be an answer from an earlier visit.
  const fresh = { data: encounters.isFetchedAfterMount ? encounters.data : undefined, error: encounters.error };
  return (
    <Loaded query={fresh}>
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
  const { path } = useCampaign();
  const { value, change, flush, error, saving } = useDraft(`${path}/encounters/${stored.id}`, stored);
  const { groups } = value;
  const creatures = useCreatures().data;
  const running = useRunning();
  const [shown, setShown] = useState(groups[0]?.creature ?? null);
  const creaturesPath = useCreaturesPath();
  const detail = useApi<CreatureDetail>(shown && `${creaturesPath}/${shown}`);
  const problems = error?.fields ?? {};

  const add = ({ id, mook }: { id: string; mook: boolean }): void => {
    const index = groups.findIndex(({ creature, round, hidden }) => creature === id && round === 1 && !hidden);
    const more = (group: EncounterGroup): EncounterGroup => ({ ...group, count: Number(group.count) + 1 });
    change({
      groups:
        index >= 0
          ? groups.with(index, more(groups[index]!))
          : [...groups, { creature: id, count: mook ? 5 : 1, hidden: false, alias: "", round: 1 }],
    });
    setShown(id);
  };

  return (
    <>
      <TitleBar
        title={value.name || "Encounter"}
        beside={error ? <span className="text-bad">Not saved</span> : saving ? "Saving…" : "Saved"}
      >
        <LinkButton href={`${path}/encounters`}>All encounters</LinkButton>
        <Button
          look="primary"
          onClick={() =>
            void flush().then(
              () => running.start(stored.id),
              () => null,
            )
          }
        >
          {running.label}
        </Button>
      </TitleBar>
      <div className="grid min-h-0 flex-1 gap-3.5 md:grid-cols-[2fr_3fr] lg:grid-cols-[4fr_6fr_5fr]">
        <Panel className="flex min-h-0 flex-col gap-2.5 p-3.5 max-md:max-h-96">
          <CreatureList
            onChoose={add}
            mark={
              <span
                aria-hidden
                className="grid size-8 shrink-0 place-items-center rounded-lg border border-line bg-raised"
              >
                +
              </span>
            }
          />
        </Panel>
        <Panel aria-label="Encounter" className="flex flex-col gap-3 p-3.5 md:overflow-y-auto">
          <Labelled label="Name" problem={problems.name}>
            {(control) => (
              <Input {...control} value={value.name} onChange={({ target }) => change({ name: target.value })} />
            )}
          </Labelled>
          <Caption>Creatures</Caption>
          {groups.length === 0 && <Empty>Pick creatures from the bestiary.</Empty>}
          {groups.map((group, index) => (
            <GroupEditor
              key={index}
              group={group}
              creature={creatures?.find(({ id }) => id === group.creature)}
              problem={(field) => problems[`groups.${index}.${field}`]}
              onShow={() => setShown(group.creature)}
              onChange={(changed) =>
                change({ groups: changed ? groups.with(index, changed) : groups.toSpliced(index, 1) })
              }
            />
          ))}
          <Labelled label="Notes" hint="Only you see these" problem={problems.notes}>
            {(control) => (
              <TextArea {...control} value={value.notes} onChange={({ target }) => change({ notes: target.value })} />
            )}
          </Labelled>
          {(Object.keys(problems).length === 0 || problems.groups) && <Problem error={error} />}
        </Panel>
        <Panel aria-label="Stat block" className="p-3.5 max-lg:hidden md:overflow-y-auto">
          {shown ? (
            <Loaded query={detail}>{({ card }) => <StatBlock card={card} />}</Loaded>
          ) : (
            <Empty>A creature’s stat block shows here.</Empty>
          )}
        </Panel>
      </div>
    </>
  );
}
