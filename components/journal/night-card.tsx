"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useChange } from "@/components/campaign/changes";
import { useCampaign } from "@/components/campaign/context";
import { ActionButton } from "@/components/play/actions";
import { nightDate, nightName, RecapView, WriteUp } from "@/components/play/recap";
import { Button, DownloadButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fields } from "@/components/ui/fields";
import { Panel } from "@/components/ui/panel";
import { Loaded } from "@/components/ui/states";
import { useEditor, USUAL_PAUSE_MS } from "@/lib/client/editor";
import { useApi } from "@/lib/client/queries";
import { useTimeZone } from "@/lib/client/time-zone";
import type { Field } from "@/lib/rules/engine/forms";
import type { NightView, Recap, Section } from "@/lib/server/journal/write-up";
import { dotted } from "@/lib/words";
import { DraftNotice } from "../ui/draft-notice";
import { Labelled, Select } from "../ui/inputs";
import { NotesPreview } from "../story/lazy-notes";

const FIELDS: Field[] = [
  { key: "title", label: "Title", type: "text", wide: true },
  { key: "story", label: "The story, for the recap", type: "long-text" },
  { key: "notes", label: "Your notes, which stay yours", type: "long-text" },
];

/** The referee's own lines can be struck out, which undoes them in the log. */
export function strikeButton(topic: string, { entry, text }: Section["lines"][number]): ReactNode {
  const own = topic === "Notes" || topic === "Rulings";
  return (
    own && (
      <ActionButton look="quiet" aria-label={`Strike out: ${text}`} action={{ label: "✕", line: `undo @${entry}` }} />
    )
  );
}

export function NightCard({ night, latest }: { night: NightView; latest: boolean }): ReactNode {
  const { path } = useCampaign();
  const change = useChange();
  const own = `/nights/${night.id}`;
  const { title, story, notes } = night;
  const editor = useEditor({
    path: path + own,
    label: `Night ${night.number}`,
    stored: { title, story, notes },
    fields: FIELDS,
    pauseMs: USUAL_PAUSE_MS,
  });
  const { value } = editor;
  const [sharing, setSharing] = useState(false);
  return (
    <Panel aria-label={`Night ${night.number}`} className="grid gap-x-8 gap-y-3 p-4 md:grid-cols-2">
      <header className="flex flex-wrap items-center gap-x-3 gap-y-1 md:col-span-2">
        <h2 className="font-serif text-xl font-semibold">{nightName({ ...night, ...value })}</h2>
        <span className="mr-auto text-sm text-muted">
          {dotted(nightDate(night), !night.ended && "on now", night.shared && "recap shared")}
        </span>
        {latest && !Object.values(value).some(Boolean) && (
          <Button
            size="small"
            look="quiet"
            title="What was played in it stays in the log"
            onClick={() => change("DELETE", own)}
          >
            Delete
          </Button>
        )}
        {latest && night.ended && (
          <Button size="small" look="quiet" onClick={() => change("PATCH", own, { ended: false })}>
            Open it again
          </Button>
        )}
        <Button size="small" onClick={() => setSharing(true)}>
          Recap…
        </Button>
      </header>
      <div className="flex flex-col gap-3">
        <WriteUp sections={night.sections} after={strikeButton} />
        {night.sections.length === 0 && <p className="text-muted">Nothing to write up.</p>}
      </div>
      <div>
        <Fields fields={FIELDS} value={value} onChange={editor.change} problems={editor.problem?.fields} />
        <DraftNotice editor={editor} />
        <div className="mt-3 flex flex-col gap-3 empty:hidden">
          <NotesPreview text={value.story} onChange={(ticked) => editor.change({ story: ticked })} />
          <NotesPreview text={value.notes} onChange={(ticked) => editor.change({ notes: ticked })} />
        </div>
      </div>
      {sharing && <RecapDialog night={night} onClose={() => setSharing(false)} />}
    </Panel>
  );
}

function RecapDialog({
  night: { id, shared, partyId },
  onClose,
}: {
  night: NightView;
  onClose: () => void;
}): ReactNode {
  const { view, path } = useCampaign();
  const change = useChange();
  const [party, setParty] = useState(partyId ?? view.partyId);
  const recaps = useApi<Recap[]>(`${path}/recaps?party=${party}`, view.revision);
  const footer = (
    <>
      <DownloadButton path={`${path}/journal?as=players&night=${id}&party=${party}&zone=${useTimeZone()}`}>
        Save as Markdown
      </DownloadButton>
      <Button
        look={shared ? "plain" : "primary"}
        onClick={() => change("PATCH", `/nights/${id}`, { shared: !shared, partyId: party })}
      >
        {shared ? "Stop sharing" : "Share to phones"}
      </Button>
    </>
  );
  return (
    <Dialog title="What players would read" width="medium" footer={footer} onClose={onClose}>
      {view.parties.length > 1 && (
        <Labelled label="Whose night it was" hint="Only this party’s phones get it" className="mb-3">
          {(control) => (
            <Select {...control} disabled={shared} value={party} onChange={({ target }) => setParty(target.value)}>
              {view.parties.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.name}
                </option>
              ))}
            </Select>
          )}
        </Labelled>
      )}
      <Loaded query={recaps}>
        {(all) => all.filter((recap) => recap.id === id).map((recap) => <RecapView key={id} recap={recap} />)}
      </Loaded>
    </Dialog>
  );
}
