"use client";

import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import { useLines } from "@/components/play/lines";
import { RecapView } from "@/components/play/recap";
import { Button } from "@/components/ui/button";
import { Labelled, TextArea } from "@/components/ui/inputs";
import { Caption, Panel } from "@/components/ui/panel";
import { Loaded, Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import type { OwnSheet } from "@/lib/rules/views/players";
import type { Recap } from "@/lib/server/journal/write-up";

const SAVE_AFTER_MS = 4000;

/** Saved on leaving the box, after a pause in the typing, and again when a lost link comes back. */
export function OwnNotes({ sheet: { id, name, sheet } }: { sheet: OwnSheet }): ReactNode {
  const { patch } = useLines();
  const [typed, setTyped] = useState<string | null>(null);
  const { mutate, error, isPending } = useMutation({ mutationFn: (notes: string) => patch(id, { sheet: { notes } }) });
  const unsaved = typed !== null && typed.trim() !== sheet.notes && !isPending ? typed : null;
  const [editing, setEditing] = useState(false);
  if (!editing && typed?.trim() === sheet.notes) setTyped(null);
  useEffect(() => {
    if (unsaved === null) return;
    const timer = setTimeout(() => mutate(unsaved), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [unsaved, mutate]);
  return (
    <Labelled
      label={`${name}’s notes`}
      hint={unsaved === null && !isPending ? "Saved. The referee can read them too." : "Saving…"}
      problem={error ? `Not saved yet. ${error.message}` : undefined}
    >
      {(control) => (
        <TextArea
          {...control}
          className="min-h-32!"
          maxLength={10_000}
          value={typed ?? sheet.notes}
          onChange={({ target }) => setTyped(target.value)}
          onFocus={() => setEditing(true)}
          onBlur={() => (setEditing(false), unsaved !== null && mutate(unsaved))}
        />
      )}
    </Labelled>
  );
}

export function RecapsAndSeat(): ReactNode {
  const recaps = useApi<Recap[]>("/seat/recaps");
  const leave = useMutation({ mutationFn: () => api("DELETE", "/seat") });
  return (
    <>
      <Caption className="mt-3 text-muted">The story so far</Caption>
      <Loaded query={recaps}>
        {(all) =>
          all.length === 0 ? (
            <p className="text-muted">Recaps that the referee shares appear here.</p>
          ) : (
            all.map((recap) => (
              <Panel key={recap.id} className="p-3.5">
                <RecapView recap={recap} />
              </Panel>
            ))
          )
        }
      </Loaded>
      <Button look="quiet" className="mt-6" onClick={() => leave.mutate()}>
        Give up this seat
      </Button>
      <Problem error={leave.error} />
    </>
  );
}
