"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useLines } from "@/components/play/lines";
import { RecapView } from "@/components/play/recap";
import { Button } from "@/components/ui/button";
import { Labelled, TextArea } from "@/components/ui/inputs";
import { Caption, Panel } from "@/components/ui/panel";
import { Loaded } from "@/components/ui/states";
import { useEditor } from "@/lib/client/editor";
import { useApi } from "@/lib/client/queries";
import type { OwnSheet } from "@/lib/rules/views/players";
import type { Recap } from "@/lib/server/journal/write-up";
import type { SeatView } from "@/lib/server/play/views";
import { useAct } from "../ui/acting";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { DraftNotice } from "../ui/draft-notice";

/** Each save is a step in the log, so it waits for a real pause. */
const PAUSE_MS = 2000;

export function OwnNotes({ sheet: { id, name, sheet } }: { sheet: OwnSheet }): ReactNode {
  const { path } = useLines();
  const label = `${name}’s notes`;
  const editor = useEditor({
    path: `${path}/sheets/${id}`,
    label,
    stored: { sheet: { notes: sheet.notes } },
    pauseMs: PAUSE_MS,
  });
  return (
    <>
      <Labelled label={label} hint={editor.dirty ? "Not saved yet." : "Saved. The referee can read them too."}>
        {(control) => (
          <TextArea
            {...control}
            className="min-h-32!"
            maxLength={10_000}
            readOnly={path === null}
            value={editor.value.sheet.notes}
            onChange={({ target }) => editor.change({ sheet: { notes: target.value } })}
            onBlur={() => editor.sending && editor.submit()}
          />
        )}
      </Labelled>
      <DraftNotice editor={editor} />
    </>
  );
}

export function RecapsAndSeat({ view }: { view: SeatView }): ReactNode {
  const recaps = useApi<Recap[]>("/seat/recaps", view.recaps);
  const act = useAct();
  const [leaving, setLeaving] = useState(false);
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
      <Button look="quiet" className="mt-6" onClick={() => setLeaving(true)}>
        Give up this seat…
      </Button>
      {leaving && (
        <ConfirmDialog
          title="Give up this seat?"
          confirm="Give it up"
          onConfirm={() => act("DELETE", "/seat")}
          onClose={() => setLeaving(false)}
        >
          Your sheet stays with the party. To play it again, you will need the referee’s code.
        </ConfirmDialog>
      )}
    </>
  );
}
