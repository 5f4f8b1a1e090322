"use client";

import { dotted } from "@/lib/words";
import type { ReactNode } from "react";
import { Panel, Caption } from "../ui/panel";
import { ChipTags, HpBar } from "../play/vitals";
import { ActionButton, ActionGroups } from "../play/actions";
import { useCampaign } from "../campaign/context";
import { Token } from "../play/token";

/** The party beside a page. In a fight it has only their health. */
export function PartyPanel(): ReactNode {
  const { view } = useCampaign();
  const { betweenFights, rows, actions, paused, fight } = view;
  const [first, ...others] = fight ? [] : actions;
  const resumes = {
    label: "Paused fights",
    actions: paused.map(({ id, name }) => ({ label: `Resume ${name || "the fight"}`, line: `resume @${id}` })),
  };
  return (
    <Panel aria-label="The party" tabIndex={0} className="flex flex-col gap-2.5 p-3.5 md:min-h-24 md:overflow-y-auto">
      <div>
        <Caption>The party</Caption>
        <p className="text-[13px] text-muted empty:hidden">{dotted(...(betweenFights?.notes ?? []))}</p>
      </div>
      <ActionGroups groups={[first ?? [], fight || paused.length === 0 ? [] : resumes].flat()} />
      <ul className="flex flex-col gap-2.5">
        {rows
          .filter(({ character }) => character)
          .map((row) => {
            const { lines = [], badges = [] } = betweenFights?.characters[row.id] ?? {};
            return (
              <li key={row.id} aria-label={row.name} className="flex items-center gap-2.5">
                <Token face={row} className="size-9 text-hero" />
                <div className="flex min-w-0 flex-1 flex-col gap-0.5">
                  <div className="flex flex-wrap items-center gap-x-1.5">
                    <b className="mr-auto truncate font-semibold text-hero">{row.name}</b>
                    {badges.map((badge, index) => (
                      <ActionButton
                        key={index}
                        look="primary"
                        aria-label={badge.hint}
                        className="min-h-5.5! px-1.5! font-bold!"
                        action={badge}
                      />
                    ))}
                    {row.hp && (
                      <span className="text-[13px] whitespace-nowrap">
                        {row.hp.now} / {row.hp.max}
                      </span>
                    )}
                  </div>
                  {lines.map((line) => (
                    <p key={line} title={line} className="truncate text-xs text-muted">
                      {line}
                    </p>
                  ))}
                  <ChipTags chips={row.chips} />
                  {row.hp && <HpBar hp={row.hp} className="h-1" />}
                </div>
              </li>
            );
          })}
      </ul>
      {others.length > 0 && (
        <details>
          <summary className="touch-target content-center text-[13px] text-muted">More for the party</summary>
          <div className="mt-1 flex flex-col gap-2">
            <ActionGroups groups={others} />
          </div>
        </details>
      )}
    </Panel>
  );
}
