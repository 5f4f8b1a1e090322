"use client";

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Select } from "@/components/ui/inputs";
import { Caption } from "@/components/ui/panel";
import { QrCode } from "@/components/ui/qr-code";
import { Loaded } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { plural } from "@/lib/words";
import { useChange } from "./changes";
import { useCampaign } from "./context";
import { SeatList } from "./seats";

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view } = useCampaign();
  const change = useChange();
  // A laptop can change networks with the dialog open.
  const addresses = useQuery({
    queryKey: ["addresses"],
    queryFn: () => api<string[]>("GET", "/addresses"),
    refetchInterval: 2000,
  });
  const [chosen, setChosen] = useState("");
  const party = view.parties.find(({ id }) => id === view.partyId)!;
  return (
    <Dialog title={`Invite players to ${party.name}`} width="medium" onClose={onClose}>
      <Loaded query={addresses}>
        {(origins) => {
          const origin = origins.includes(chosen) ? chosen : origins[0]!;
          return (
            <div className="grid gap-6 sm:grid-cols-[15rem_1fr]">
              <div>
                <QrCode text={`${origin}/join/${party.joinCode}`} className="w-full rounded-xl" />
                <ConnectionHelp origin={origin} />
              </div>
              <div className="flex min-w-0 flex-col gap-3">
                <p className="text-muted">
                  Players join this computer’s Wi-Fi and scan, or open{" "}
                  <b className="font-semibold text-ink">{origin}</b> and type:
                </p>
                <output aria-label="Join code" className="text-4xl font-bold tracking-[0.2em]">
                  {party.joinCode}
                </output>
                {/\/\/(?:localhost|127\.)/.test(origin) && (
                  <p className="text-sm text-bad">
                    That address works on this computer only. Join a network, and start Tableside without --host.
                  </p>
                )}
                {origins.length > 1 && (
                  <Select
                    aria-label="This computer's address"
                    value={origin}
                    onChange={({ target }) => setChosen(target.value)}
                  >
                    {" "}
                    {origins.map((each) => (
                      <option key={each}>{each}</option>
                    ))}
                  </Select>
                )}
                <div className="flex items-center gap-4">
                  <Button size="small" onClick={() => change("PATCH", `/parties/${party.id}`, { newCode: true })}>
                    Change the code
                  </Button>
                  <Checkbox
                    label="Lock joining"
                    checked={party.joinLocked}
                    onChange={({ target }) => change("PATCH", `/parties/${party.id}`, { joinLocked: target.checked })}
                  />
                </div>
                <Caption>Phones</Caption>
                <SeatList partyId={party.id} />
                <Caption>Display</Caption>
                <DisplayLinks origin={origin} />
              </div>
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function ConnectionHelp({ origin }: { origin: string }): ReactNode {
  return (
    <details className="mt-3 text-sm">
      <summary className="touch-target content-center text-muted">A phone cannot connect</summary>
      <ol className="mt-2 flex list-decimal flex-col gap-1.5 pl-5 text-muted">
        <li>Put it on this computer’s Wi-Fi, and turn off its VPN and mobile data.</li>
        <li>If this computer has several addresses, pick another.</li>
        <li>Let Node.js, or port {new URL(origin).port || "80"}, through this computer’s firewall.</li>
        <li>Guest and café networks keep devices apart. Put everyone on one phone’s hotspot.</li>
        <li>
          If the address has changed since last time, scan again and pick the same character. You allow it with one
          click.
        </li>
      </ol>
    </details>
  );
}

function DisplayLinks({ origin }: { origin: string }): ReactNode {
  const { view } = useCampaign();
  const change = useChange();
  const [made, setMade] = useState<{ id: string; url: string } | null>(null);
  const link = made && view.displays.includes(made.id) && origin + new URL(made.url).pathname;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button size="small" onClick={() => change("POST", "/displays", {}, setMade)}>
          Make a link for a television
        </Button>
        {view.displays.length > 0 && (
          <Button size="small" onClick={() => view.displays.forEach((id) => change("DELETE", `/displays/${id}`))}>
            Withdraw {plural(view.displays.length, "link")}
          </Button>
        )}
      </div>
      {link && (
        <a href={link} target="_blank" rel="noreferrer" className="text-sm break-all text-hero underline">
          {link}
        </a>
      )}
    </>
  );
}
