"use client";

import { useState, type ReactNode } from "react";
import type { Link } from "@/lib/client/live";
import { discardDraft, sendNow, useUnsaved, type Draft } from "@/lib/client/outbox";
import { usePresses } from "@/lib/client/writes";
import { isSame } from "@/lib/json";
import { dotted, plural } from "@/lib/words";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { DraftNotice } from "./draft-notice";
import { LinkState } from "./link-state";
import { Empty } from "./states";

/** The state of the link, and of everything that is typed or pressed. It shows `saved` only when nothing is waiting. */
export function SaveState({ link, saved }: { link: Link; saved: string }): ReactNode {
  const unsaved = useUnsaved();
  const [sending, lost] = [usePresses("sending"), usePresses("lost")];
  const [listing, setListing] = useState(false);
  const isStuck = unsaved.some(([, { problem, dueAt }]) => problem !== null || dueAt === null) || lost > 0;
  const waiting = unsaved.length + sending + lost;
  return (
    <>
      {(!isStuck || link.state !== "live") && <LinkState link={link} live={waiting > 0 ? "Saving…" : saved} />}
      {isStuck && (
        <Button size="small" className="border-bad! text-bad" onClick={() => setListing(true)}>
          {plural(waiting, "change")} waiting
        </Button>
      )}
      {listing && (
        <Dialog title="Not saved yet" width="medium" onClose={() => setListing(false)}>
          <ul className="divide-y divide-line">
            {unsaved.map(([key, draft]) => (
              <UnsavedRow key={key} draftKey={key} draft={draft} />
            ))}
          </ul>
          {lost > 0 && <p className="text-sm">A button got no answer. Its message offers to try again.</p>}
          {waiting === 0 && <Empty>Everything is saved.</Empty>}
        </Dialog>
      )}
    </>
  );
}

function UnsavedRow({ draftKey: key, draft }: { draftKey: string; draft: Draft }): ReactNode {
  const { label, base, value, path, problem, dueAt } = draft;
  return (
    <li className="flex flex-col items-start gap-2 py-3">
      <b className="font-semibold">{label}</b>
      <p className="max-h-32 overflow-y-auto text-sm whitespace-pre-wrap text-muted select-text">
        {dotted(...typedIn(base, value))}
      </p>
      <DraftNotice editor={{ key, problem }} />
      {!problem && dueAt === null && <p className="text-sm">It is kept on this device. Open it again to finish it.</p>}
      <div className="flex gap-2">
        {path && dueAt === null && !problem?.current && (
          <Button size="small" onClick={() => sendNow(key)}>
            Save it
          </Button>
        )}
        <Button size="small" look="quiet" onClick={() => discardDraft(key)}>
          Discard
        </Button>
      </div>
    </li>
  );
}

/** The text and numbers in a draft that were not there before, so that they can be read or copied. */
function typedIn(base: unknown, value: unknown): string[] {
  if (isSame(base, value)) return [];
  if (typeof value !== "object" || value === null)
    return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
  const before = new Map(Object.entries(base ?? {}));
  return Object.entries(value).flatMap(([key, part]) => typedIn(before.get(key), part));
}
