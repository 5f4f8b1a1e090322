"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import type { RefereeSummary } from "@/lib/server/access/referees";
import { plural } from "@/lib/words";
import { Button } from "../ui/button";
import { FormDialog } from "../ui/form-dialog";
import { Input } from "../ui/inputs";
import { Caption, Panel } from "../ui/panel";
import { Problem } from "../ui/states";
import { SharedLink } from "./shared-link";

export function Referees(): ReactNode {
  const referees = useApi<RefereeSummary[]>("/referees");
  const [name, setName] = useState("");
  const [leaving, setLeaving] = useState<RefereeSummary | null>(null);
  const invite = useWrite((called: string) =>
    api<{ url: string; days: number }>("POST", "/referees", { name: called }),
  );
  const dismiss = useWrite((id: string) =>
    api("DELETE", `/referees/${id}`).then(() => (setLeaving(null), invite.reset())),
  );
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
        onSubmit={(event) => (event.preventDefault(), invite.mutate(name, { onSuccess: () => setName("") }))}
      >
        <Input
          aria-label="The new referee's name"
          placeholder="Their name"
          className="flex-1"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" disabled={!name.trim() || invite.isPending}>
          Invite a referee
        </Button>
      </form>
      {invite.data && (
        <SharedLink url={invite.data.url} label="Invitation">
          Send this to {invite.variables}. It works once, for {invite.data.days} days.
        </SharedLink>
      )}
      <Problem error={invite.error} />
      {leaving && (
        <FormDialog
          title={`Shut out ${leaving.name}?`}
          confirm="Shut out"
          dirty={false}
          write={dismiss}
          onSubmit={() => dismiss.mutate(leaving.id)}
          onClose={() => setLeaving(null)}
        >
          <p className="text-muted">
            They are signed out everywhere. What they made is kept, and “tableside sign-in” on the server lets them back
            in.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}
