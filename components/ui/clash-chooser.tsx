"use client";

import { useState, type ReactNode } from "react";
import { drafts, sendNow, updateDraft } from "@/lib/client/outbox";
import { useStored } from "@/lib/client/storage";
import { mergeEdits, type Clash } from "@/lib/merge";
import { fieldInWords, valueInWords } from "@/lib/words";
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
    <div role="alert" className="flex w-full flex-col gap-3 rounded-xl border border-bad p-3 text-sm">
      {clashes.length === 0 && <Button onClick={() => finish({})}>Save</Button>}
      {clashes
        .filter(({ path }) => !(path in chosen))
        .map(({ path, mine, theirs: other }) => (
          <div key={path} role="group" aria-label={fieldInWords(path)} className="flex flex-col gap-2">
            <p className="font-semibold text-bad">Someone else changed this too: {fieldInWords(path)}.</p>
            <div className="grid grid-cols-2 gap-2">
              <Version title="Yours" value={mine} keep="Keep mine" onKeep={() => choose(path, mine)} />
              <Version title="Theirs" value={other} keep="Keep theirs" onKeep={() => choose(path, other)} />
            </div>
            {isProse(path) && typeof mine === "string" && typeof other === "string" && (
              <Button size="small" onClick={() => choose(path, bothTexts(other, mine))}>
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
  value,
  keep,
  onKeep,
}: {
  title: string;
  value: unknown;
  keep: string;
  onKeep: () => void;
}): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <Caption>{title}</Caption>
      <p tabIndex={0} className="max-h-40 flex-1 overflow-y-auto rounded-lg bg-raised p-2 whitespace-pre-wrap">
        {value === undefined ? "Removed" : valueInWords(value) || "Empty"}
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

function bothTexts(theirs: string, mine: string): string {
  const lines = theirs.split("\n");
  return [...lines, ...mine.split("\n").filter((line) => !lines.includes(line))].join("\n");
}
