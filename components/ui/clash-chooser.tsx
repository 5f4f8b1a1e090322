"use client";

import { useState, type ReactNode } from "react";
import { fieldLabel } from "@/lib/client/editor";
import { drafts, sendNow, updateDraft, type Draft } from "@/lib/client/outbox";
import { useStored } from "@/lib/client/storage";
import { bothTexts, mergeEdits, type Clash } from "@/lib/merge";
import { Button } from "./button";
import { Caption } from "./panel";

/** Shows both versions of whatever two people changed, and saves the rest of both once each is chosen. */
export function ClashChooser({ draftKey }: { draftKey: string }): ReactNode {
  const draft = useStored(drafts, draftKey);
  const [chosen, setChosen] = useState<Record<string, unknown>>({});
  if (!draft?.problem?.current) return null;
  const { base, value } = draft;
  const current = new Map(Object.entries(draft.problem.current));
  const theirs = Object.fromEntries(
    Object.entries(base).map(([field, was]) => [field, current.has(field) ? current.get(field) : was]),
  );
  const clashes: Clash[] = [];
  mergeEdits(base, value, theirs, (clash) => clashes.push(clash));

  const finish = (choices: Record<string, unknown>): void => {
    const both = mergeEdits(base, value, theirs, ({ path }) => choices[path]) as object;
    updateDraft(draftKey, { base: theirs, value: both, problem: null });
    sendNow(draftKey);
  };
  const choose = (path: string, kept: unknown): void => {
    const choices = { ...chosen, [path]: kept };
    if (clashes.every((clash) => clash.path in choices)) finish(choices);
    else setChosen(choices);
  };
  return (
    <div role="alert" className="my-2 flex w-full flex-col gap-3 rounded-xl border border-bad p-3 text-sm">
      {clashes.length === 0 && <Button onClick={() => finish({})}>Save</Button>}
      {clashes
        .filter(({ path }) => !(path in chosen))
        .map(({ path, base: was, mine, theirs: other }) => (
          <div key={path} role="group" aria-label={fieldLabel(draft, path)} className="flex flex-col gap-2">
            <p className="font-semibold text-bad">Someone else changed this too: {fieldLabel(draft, path)}</p>
            <div className="grid grid-cols-2 gap-2">
              <Version title="Yours" text={inWords(draft, mine)} keep="Keep mine" onKeep={() => choose(path, mine)} />
              <Version
                title="Theirs"
                text={inWords(draft, other)}
                keep="Keep theirs"
                onKeep={() => choose(path, other)}
              />
            </div>
            {isProse(path) && typeof mine === "string" && typeof other === "string" && (
              <Button size="small" onClick={() => choose(path, bothTexts(String(was ?? ""), mine, other))}>
                Keep both
              </Button>
            )}
          </div>
        ))}
    </div>
  );
}

function Version({
  title,
  text,
  keep,
  onKeep,
}: {
  title: string;
  text: string;
  keep: string;
  onKeep: () => void;
}): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <Caption>{title}</Caption>
      <p tabIndex={0} className="max-h-40 flex-1 overflow-y-auto rounded-lg bg-raised p-2 whitespace-pre-wrap">
        {text || "Empty"}
      </p>
      <Button size="small" onClick={onKeep}>
        {keep}
      </Button>
    </div>
  );
}

/** Fields that hold several lines, so that two versions can stand one above the other. */
function isProse(path: string): boolean {
  return /(?:^|\.)(?:notes|story|text|description|uniqueThing)$/.test(path);
}

/** Empty fields are left out. */
function inWords(draft: Draft, value: unknown): string {
  if (value === undefined) return "Removed";
  if (typeof value === "boolean") return value ? "Yes" : "";
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const parts = Object.entries(value).map(([key, part]) => {
    const text = inWords(draft, part);
    return text && !Array.isArray(value) ? `${fieldLabel(draft, key)}: ${text}` : text;
  });
  return parts.filter(Boolean).join("\n");
}
