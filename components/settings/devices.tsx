"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Caption, Panel } from "@/components/ui/panel";
import { Loaded, Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import type { SignInSummary } from "@/lib/server/access/sign-ins";
import { dateAndTime, dotted } from "@/lib/words";
import { SharedLink } from "./shared-link";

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
        <SharedLink url={link.data.url} label="Sign-in link">
          This works once, for {link.data.minutes} minutes, and shows everything. Keep it from the players.
        </SharedLink>
      )}
      <Problem error={link.error ?? revoke.error} />
    </Panel>
  );
}
