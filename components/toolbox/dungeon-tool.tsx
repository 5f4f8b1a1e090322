"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { Stash } from "../party/stash";
import { ActionGroups } from "../play/actions";
import { useLines } from "../play/lines";
import { LogLineView } from "../play/log-line";
import { PromptCard } from "../play/prompt-card";
import { Labelled, NumberInput, Select } from "../ui/inputs";
import type { Numeric } from "../ui/inputs";
import { Caption, Panel } from "../ui/panel";

export function DungeonTool(): ReactNode {
  const { view, guide } = useCampaign();
  const { send } = useLines();
  const [depth, setDepth] = useState<Numeric>(10);
  const scale = guide.houseRules.damage_scale!;
  const latest = view.log.find(({ undone }) => !undone)?.lines ?? [];
  const groups = [
    {
      label: "A trap, or a chest of this depth",
      actions: [
        { label: "Roll a trap", line: `trap ${depth}`, rolls: true },
        { label: "Roll a chest", line: `chest ${depth}`, rolls: true },
      ],
    },
    {
      label: "The game's own chests",
      actions: Object.entries(guide.chests).map(([label, deep]) => ({
        label: `${label}, ${deep}`,
        line: `chest ${deep}`,
        rolls: true,
      })),
    },
    {
      label: "A device for the stash",
      actions: ["", "staff", "wand", "rod"].map((kind) => ({
        label: kind ? `A ${kind}` : "Any device",
        line: `device ${depth} ${kind}`,
        rolls: true,
      })),
    },
  ];
  return (
    <div className="grid items-start gap-3.5 lg:grid-cols-[1fr_22rem]">
      <Panel className="flex flex-col gap-3.5 p-4">
        <div className="grid gap-3 sm:grid-cols-2">
          <Labelled label="Depth" hint="A dungeon level, from 1 to 127">
            {(control) => <NumberInput {...control} value={depth} onValue={setDepth} />}
          </Labelled>
          <Labelled label="Damage scale" hint={scale.help}>
            {(control) => (
              <Select
                {...control}
                value={view.houseRules.damage_scale ?? scale.choices[0].value}
                onChange={({ target }) => send(`rule damage_scale ${target.value}`)}
              >
                {scale.choices.map(({ value, label }) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            )}
          </Labelled>
        </div>
        <ActionGroups groups={groups} />
        {view.prompts
          .filter(({ kind }) => kind === "hazard")
          .map((prompt) => (
            <div key={prompt.id} className="rounded-xl border border-gold bg-accent/8 p-3">
              <PromptCard prompt={prompt} />
            </div>
          ))}
        <div role="status" className="flex flex-col gap-1 text-sm">
          <Caption>Latest in the log</Caption>
          {latest.map((line, index) => (
            <LogLineView key={index} line={line} />
          ))}
        </div>
      </Panel>
      <Stash />
    </div>
  );
}
