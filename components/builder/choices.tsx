"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import type { BuilderPage } from "@/lib/rules/engine/building";
import { Button } from "../ui/button";

interface Props {
  page: BuilderPage;
  act: (action: string) => void;
}

/** One step's choices. Where it has several long lists, they take turns under a row of tabs. */
export function Choices({ page: { text, counters, groups, advice }, act }: Props): ReactNode {
  const [tab, setTab] = useState(0);
  const lists = groups.filter(({ compact }) => !compact);
  const shown = lists[tab] ?? lists[0];
  return (
    <>
      <p className="text-sm text-muted empty:hidden">{text}</p>
      {groups
        .filter(({ compact }) => compact)
        .map(({ label, options }, index) => (
          <div key={index} role="group" aria-label={label} className="flex flex-wrap gap-1.5">
            <span className="w-full text-xs font-medium text-muted">{label}</span>
            {options.map((option, place) => (
              <Button key={place} size="small" aria-pressed={option.chosen} onClick={() => act(option.action)}>
                {option.label}
              </Button>
            ))}
          </div>
        ))}
      <div data-repeats className="grid gap-1.5 empty:hidden sm:grid-cols-2">
        {counters.map(({ label, value, detail, less, more }) => (
          <div
            key={label}
            role="group"
            aria-label={label}
            className="flex items-center gap-2 rounded-xl border border-line py-0.5 pr-1 pl-3"
          >
            <b className="w-8 font-semibold">{label}</b>
            <span className="w-7 text-xl font-bold">{value}</span>
            <span className="flex-1 text-[13px] text-muted">{detail}</span>
            <Button aria-label={`Lower ${label}`} disabled={!less} onClick={() => act(less!)}>
              −
            </Button>
            <Button aria-label={`Raise ${label}`} disabled={!more} onClick={() => act(more!)}>
              +
            </Button>
          </div>
        ))}
      </div>
      <div role="alert" className="text-sm text-bad empty:hidden">
        {advice.map((words) => (
          <p key={words}>{words}</p>
        ))}
      </div>
      {lists.length > 1 && (
        <div className="sticky -top-1 flex flex-wrap gap-1.5 bg-panel py-1">
          {lists.map((list, index) => (
            <Button
              key={index}
              size="small"
              look={list === shown ? "primary" : "plain"}
              aria-current={list === shown}
              onClick={() => setTab(index)}
            >
              {list.label}
            </Button>
          ))}
        </div>
      )}
      {shown && (
        <div role="group" aria-label={shown.label} className="grid gap-1.5 sm:grid-cols-2">
          {lists.length === 1 && (
            <span className="sticky -top-1 col-span-full bg-panel py-1 text-sm font-semibold">{shown.label}</span>
          )}
          {shown.options.map(({ label, detail, note, chosen, action }) => (
            <button
              key={label}
              type="button"
              aria-pressed={chosen}
              onClick={() => act(action)}
              className="touch-target flex flex-col rounded-xl border border-line px-3 py-2 text-left hover:border-muted aria-pressed:border-gold aria-pressed:bg-accent/10"
            >
              <span className="flex w-full justify-between gap-2 font-semibold">
                {label}{" "}
                <span aria-hidden className="text-gold">
                  {chosen && "✓"}
                </span>
              </span>
              <span className="text-[13px] text-muted">{detail}</span>
              <span className="text-[13px] text-gold">{note}</span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}
