"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Caption, Panel } from "@/components/ui/panel";
import { QrCode } from "@/components/ui/qr-code";
import { Loaded, Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import type { SignInSummary } from "@/lib/server/access/sign-ins";
import { dateAndTime, dotted } from "@/lib/words";

export function Devices(): ReactNode {
  const signIns = useApi<SignInSummary[]>("/sign-ins");
  const link = useWrite(() => api<{ url: string; minutes: number }>("POST", "/sign-in-links"));
  const revoke = useWrite((id: string) => api("DELETE", `/sign-ins/${id}`));
  return (
    <Panel aria-label="Your devices" className="flex flex-col gap-3 p-4">
      <Caption>Signed in as the referee</Caption>
      <Loaded query={signIns}>
        {(all) =>
          all.map(({ id, device, createdAt, current }) => (
            <div key={id} className="flex items-center justify-between gap-3">
              <span>
                {device}{" "}
                <span className="text-xs text-muted">{dotted(dateAndTime(createdAt), current && "this one")}</span>
              </span>
              <Button size="small" onClick={() => revoke.mutate(id)}>
                Sign out
              </Button>
            </div>
          ))
        }
      </Loaded>
      <Button className="self-start" onClick={() => link.mutate()}>
        Sign in another device
      </Button>
      {link.data && (
        <div className="flex items-center gap-4">
          <QrCode text={link.data.url} className="w-40 shrink-0 rounded-lg" />
          <p className="min-w-0 text-sm text-muted">
            This works once, for {link.data.minutes} minutes, and shows everything. Keep it from the players.
            <output aria-label="Sign-in link" className="mt-2 block break-all text-ink select-all">
              {link.data.url}
            </output>
          </p>
        </div>
      )}
      <Problem error={link.error ?? revoke.error} />
    </Panel>
  );
}
