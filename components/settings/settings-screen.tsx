"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { DownloadButton } from "@/components/ui/button";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import { Caption, Panel, TitleBar } from "@/components/ui/panel";
import { useEditor, USUAL_PAUSE_MS } from "@/lib/client/editor";
import type { HouseRule } from "@/lib/rules/engine/house-rules";
import { DraftNotice } from "../ui/draft-notice";
import { Backups } from "./backups";
import { Devices } from "./devices";
import { Notebook } from "./notebook";
import { Referees } from "./referees";

export function SettingsScreen(): ReactNode {
  const { view, guide, path } = useCampaign();
  const editor = useEditor({
    path,
    label: "The campaign’s name",
    stored: { name: view.name },
    pauseMs: USUAL_PAUSE_MS,
  });
  const { value, change } = editor;
  const rules = Object.entries(guide.houseRules);
  const isModule = ([key]: [string, unknown]): boolean => guide.modules.some((module) => module.key === key);
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3.5">
      <TitleBar title="Settings" beside={guide.title} />
      <Panel className="flex flex-col gap-2 p-4">
        <Labelled label="The campaign's name">
          {(control) => (
            <Input {...control} value={value.name} onChange={({ target }) => change({ name: target.value })} />
          )}
        </Labelled>
        <DraftNotice editor={editor} />
      </Panel>
      <HouseRules title="House rules" rules={rules.filter((rule) => !isModule(rule))} />
      <HouseRules title="Rules that games can borrow" rules={rules.filter(isModule)} />
      {guide.notebook && <Notebook guide={guide.notebook} />}
      <Panel aria-label="Export" className="flex flex-col gap-3 p-4">
        <Caption>Take it with you</Caption>
        <div className="flex flex-wrap gap-2">
          <DownloadButton path={`${path}/export${view.storyRevision > 0 ? "?as=zip" : ""}`}>
            This campaign, whole
          </DownloadButton>
          <DownloadButton path={`${path}/vault`}>Its pages, as an Obsidian vault</DownloadButton>
          <DownloadButton path={`${path}/encounters-export`}>Its encounters</DownloadButton>
          <DownloadButton path={`/rulesets/${guide.name}/export`}>Your creatures</DownloadButton>
          <DownloadButton path={`/rulesets/${guide.name}/export?format=csv`}>
            The bestiary as a spreadsheet
          </DownloadButton>
        </div>
      </Panel>
      <Backups />
      <Devices />
      <Referees />
    </div>
  );
}

function HouseRules({ title, rules }: { title: string; rules: [string, HouseRule][] }): ReactNode {
  const { view } = useCampaign();
  const { send } = useLines();
  return (
    <Panel aria-label={title} className="flex flex-col gap-3 p-4">
      <Caption>{title}</Caption>
      <div className="grid gap-4 sm:grid-cols-2">
        {rules.map(([key, { label, help, choices }]) => (
          <Labelled key={key} label={label} hint={help}>
            {(control) => (
              <Select
                {...control}
                value={view.houseRules[key] ?? choices[0].value}
                onChange={({ target }) => send(`rule ${key} ${target.value}`)}
              >
                {choices.map((choice) => (
                  <option key={choice.value} value={choice.value}>
                    {choice.label}
                  </option>
                ))}
              </Select>
            )}
          </Labelled>
        ))}
      </div>
    </Panel>
  );
}
