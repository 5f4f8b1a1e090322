"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Caption, Panel } from "@/components/ui/panel";
import { Loaded } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import type { SignInSummary } from "@/lib/server/access/sign-ins";
import { dateAndTime, dotted } from "@/lib/words";
import { useAct } from "../ui/acting";
import { SharedLink } from "./shared-link";

export function Devices(): ReactNode {
  const signIns = useApi<SignInSummary[]>("/sign-ins");
  const act = useAct();
  const [link, setLink] = useState<{ url: string; minutes: number } | null>(null);
  const signOut = (id: string, current: boolean): void =>
    act("DELETE", `/sign-ins/${id}`, undefined, () => current && window.location.replace(window.location.origin));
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
              <Button size="small" onClick={() => signOut(id, current)}>
                Sign out
              </Button>
            </div>
          ))
        }
      </Loaded>
      <Button className="self-start" onClick={() => act("POST", "/sign-in-links", {}, setLink)}>
        Sign in another device
      </Button>
      {link && (
        <SharedLink url={link.url} label="Sign-in link">
          This works once, for {link.minutes} minutes, and shows everything. Keep it from the players.
        </SharedLink>
      )}
    </Panel>
  );
}
