"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useEditor } from "@/lib/client/editor";
import { useApi } from "@/lib/client/queries";
import { newWrite } from "@/lib/client/writes";
import type { RefereeSummary } from "@/lib/server/access/referees";
import { plural } from "@/lib/words";
import { useAct } from "../ui/acting";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { DraftNotice } from "../ui/draft-notice";
import { Input } from "../ui/inputs";
import { Caption, Panel } from "../ui/panel";
import { SharedLink } from "./shared-link";

export function Referees(): ReactNode {
  const referees = useApi<RefereeSummary[]>("/referees");
  const act = useAct();
  const [leaving, setLeaving] = useState<RefereeSummary | null>(null);
  const [invited, setInvited] = useState<{ name: string; url: string; days: number } | null>(null);
  const editor = useEditor<{ name: string }, { url: string; days: number }>({
    key: "new referee",
    label: "An invitation",
    stored: { name: "" },
    minor: true,
    onSaved: (link, { name }) => setInvited({ ...link, name }),
  });
  const dismiss = (id: string): void =>
    act("DELETE", `/referees/${id}`, undefined, () => (setLeaving(null), setInvited(null)));
  if (!referees.data) return null;
  return (
    <Panel aria-label="Referees" className="flex flex-col gap-3 p-4">
      <Caption>Other referees</Caption>
      <p className="text-sm text-muted">
        Each has campaigns and creatures of their own, which no other referee can open. Backups hold them all.
      </p>
      {referees.data
        .filter(({ keeper }) => !keeper)
        .map((referee) => (
          <div key={referee.id} className="flex items-center justify-between gap-3">
            <span>
              {referee.name}{" "}
              <span className="text-xs text-muted">
                {referee.devices > 0
                  ? `signed in on ${plural(referee.devices, "device")}`
                  : referee.invited
                    ? "invited"
                    : "signed out"}
              </span>
            </span>
            <Button size="small" aria-label={`Shut out ${referee.name}`} onClick={() => setLeaving(referee)}>
              Shut out…
            </Button>
          </div>
        ))}
      <form
        className="flex gap-2"
        onSubmit={(event) => (event.preventDefault(), editor.submit(newWrite("POST", "/referees", editor.value)))}
      >
        <Input
          aria-label="The new referee's name"
          placeholder="Their name"
          className="flex-1"
          value={editor.value.name}
          onChange={({ target }) => editor.change({ name: target.value })}
        />
        <Button type="submit" disabled={!editor.value.name.trim()}>
          Invite a referee
        </Button>
      </form>
      {invited && (
        <SharedLink url={invited.url} label="Invitation">
          Send this to {invited.name}. It works once, for {invited.days} days.
        </SharedLink>
      )}
      <DraftNotice editor={editor} />
      {leaving && (
        <ConfirmDialog
          title={`Shut out ${leaving.name}?`}
          confirm="Shut out"
          onConfirm={() => dismiss(leaving.id)}
          onClose={() => setLeaving(null)}
        >
          They are signed out everywhere. What they made is kept, and “tableside sign-in” on the server lets them back
          in.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
