"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { useOpenDialog } from "@/lib/client/storage";
import type { FieldProblems } from "@/lib/refusal";
import type { EncounterGroup } from "@/lib/rules/prep/plans";
import type { PlanView } from "@/lib/server/prep/planning";
import { useCreatures } from "../bestiary/creature-list";
import { classes } from "../ui/classes";
import { problemAt } from "../ui/fields";
import { Caption } from "../ui/panel";
import { Empty } from "../ui/states";
import { GroupDetails } from "./group-details";
import { GroupRow } from "./group-row";

interface Props {
  groups: EncounterGroup[];
  /** It may be of an earlier edit. */
  weighed: PlanView | undefined;
  problems: FieldProblems;
  onChange: (groups: EncounterGroup[]) => void;
}

export function waveName(round: number): string {
  return round > 1 ? `Round ${round}` : "At the start";
}

export function inWaves(groups: EncounterGroup[]): { group: EncounterGroup; index: number; round: number }[] {
  return groups
    .map((group, index) => ({ group, index, round: Number(group.round) || 1 }))
    .sort((a, b) => a.round - b.round);
}
/** The groups by when they arrive. They are one flat list, so that a row keeps the focus as it changes waves. */
export function Waves({ groups, weighed, problems, onChange }: Props): ReactNode {
  const creatures = useCreatures().data;
  const [open, setOpen] = useOpenDialog<number | null>(`${useParams<{ id: string }>().id} group`, null);
  if (groups.length === 0) return <Empty>Pick creatures from the bestiary, or generate an encounter.</Empty>;

  const castOf = (all: { creature: string }[]): string => all.map(({ creature }) => creature).join();
  const aligned = weighed && castOf(weighed.groups) === castOf(groups) ? weighed : undefined;
  const rows = inWaves(groups);
  const change = (index: number, group: EncounterGroup | null): void => {
    if (!group) setOpen(null);
    onChange(group ? groups.with(index, group) : groups.toSpliced(index, 1));
  };
  return (
    <div>
      {rows.map(({ group, index, round }, place) => (
        <div key={index}>
          {round !== rows[place - 1]?.round && (
            <Caption className={classes("border-b border-line pb-1.5 text-muted", place > 0 && "pt-4")}>
              {waveName(round)}
            </Caption>
          )}
          <GroupRow
            group={group}
            creature={aligned?.groups[index] ?? creatures?.find(({ id }) => id === group.creature)}
            worth={aligned?.budget.worths[index]}
            problem={problemAt(problems, open === index ? `groups.${index}.count` : `groups.${index}`)}
            open={open === index}
            onToggle={() => setOpen(open === index ? null : index)}
            onChange={(changed) => change(index, changed)}
          >
            <GroupDetails
              group={group}
              weighed={aligned?.groups[index]}
              offTable={group.worth !== null || aligned?.budget.worths[index] === null}
              problems={problems}
              path={`groups.${index}.`}
              onChange={(changed) => change(index, changed)}
            />
          </GroupRow>
        </div>
      ))}
    </div>
  );
}
