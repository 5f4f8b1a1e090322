"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import { Input } from "@/components/ui/inputs";
import { Caption, Panel } from "@/components/ui/panel";
import { Empty } from "@/components/ui/states";
import { useKept } from "@/lib/client/storage";
import type { ReferenceEntry } from "@/lib/rules/engine/reference";
import { folded } from "@/lib/words";

export function Reference({ entries }: { entries: ReferenceEntry[] }): ReactNode {
  const [text, setText] = useKept("rules search", "");
  const [slug, setSlug] = useState<string | null>(null);
  const words = folded(text).split(/\s+/).filter(Boolean);
  const says = (prose: string): boolean => words.every((word) => folded(prose).includes(word));
  const titled = entries.filter(({ title }) => says(title));
  const found = [
    ...titled,
    ...entries.filter((entry) => !titled.includes(entry) && says([entry.title, ...entry.paragraphs].join(" "))),
  ];
  const shown = found.find((entry) => entry.slug === slug) ?? found[0];
  return (
    <div className="grid items-start gap-3.5 md:grid-cols-[20rem_1fr]">
      <Panel className="flex max-h-[calc(100dvh-9rem)] flex-col gap-2 p-3.5 max-md:max-h-72">
        <Input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          className="w-full shrink-0"
          value={text}
          onChange={({ target }) => (setText(target.value), setSlug(null))}
        />
        <ul className="overflow-y-auto">
          {found.map((entry, index) => (
            <li key={entry.slug}>
              {words.length === 0 && entry.section !== found[index - 1]?.section && (
                <Caption className="mt-3 mb-1 px-2 text-muted">{entry.section}</Caption>
              )}
              <button
                type="button"
                aria-current={entry === shown}
                onClick={() => setSlug(entry.slug)}
                className={classes(
                  "touch-target w-full rounded-lg px-2 py-1 text-left hover:bg-raised",
                  entry === shown && "bg-raised font-semibold text-gold",
                )}
              >
                {entry.title}
              </button>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel aria-label="Rule" className="p-5">
        {shown ? (
          <>
            <h2 className="mb-3 font-serif text-[22px] font-semibold">{shown.title}</h2>
            <ReferenceText entry={shown} />
          </>
        ) : (
          <Empty>No rule mentions that.</Empty>
        )}
      </Panel>
    </div>
  );
}

export function ReferenceText({ entry: { paragraphs, table, commands } }: { entry: ReferenceEntry }): ReactNode {
  return (
    <div className="flex flex-col gap-3 overflow-x-auto leading-normal">
      {paragraphs.map((paragraph) => (
        <p key={paragraph} className="max-w-prose">
          {paragraph}
        </p>
      ))}
      {table && (
        <table className="text-left text-sm tabular-nums">
          <thead className="text-xs text-muted">
            <tr>
              {table.head.map((cell, index) => (
                <th key={index} className="pr-4">
                  {cell}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, index) => (
              <tr key={index} className="border-t border-line">
                {row.map((cell, column) => (
                  <td key={column} className="py-1 pr-4">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {commands && (
        <p className="flex flex-wrap gap-1.5">
          {commands.map((line) => (
            <code key={line} className="rounded-md bg-raised px-2 py-0.5 text-[13px]">
              {line}
            </code>
          ))}
        </p>
      )}
    </div>
  );
}
