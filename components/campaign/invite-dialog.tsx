"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Select } from "@/components/ui/inputs";
import { Caption } from "@/components/ui/panel";
import { QrCode } from "@/components/ui/qr-code";
import { Loaded, Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import { useApi, useWrite } from "@/lib/client/queries";
import { plural } from "@/lib/words";
import { useChange } from "./changes";
import { useCampaign } from "./context";
import { SeatList } from "./seats";

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view } = useCampaign();
  const change = useChange();
  const addresses = useApi<string[]>("/addresses");
  const [chosen, setChosen] = useState(0);
  const party = view.parties.find(({ id }) => id === view.partyId)!;
  return (
    <Dialog title={`Invite ${party.name}`} width="medium" onClose={onClose}>
      <Loaded query={addresses}>
        {(origins) => {
          const origin = origins[chosen] ?? origins[0]!;
          return (
            <div className="grid gap-6 sm:grid-cols-[15rem_1fr]">
              <QrCode text={`${origin}/join/${party.joinCode}`} className="w-full rounded-xl" />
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
                    value={chosen}
                    onChange={({ target }) => setChosen(Number(target.value))}
                  >
                    {origins.map((each, index) => (
                      <option key={each} value={index}>
                        {each}
                      </option>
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
                <DisplayLinks />
              </div>
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function DisplayLinks(): ReactNode {
  const { view, path } = useCampaign();
  const change = useChange();
  const make = useWrite(() => api<{ id: string; url: string }>("POST", `${path}/displays`));
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button size="small" onClick={() => make.mutate()}>
          Make a link for a television
        </Button>
        {view.displays.length > 0 && (
          <Button size="small" onClick={() => view.displays.forEach((id) => change("DELETE", `/displays/${id}`))}>
            Withdraw {plural(view.displays.length, "link")}
          </Button>
        )}
      </div>
      {make.data && view.displays.includes(make.data.id) && (
        <a href={make.data.url} target="_blank" rel="noreferrer" className="text-sm break-all text-hero underline">
          {make.data.url}
        </a>
      )}
      <Problem error={make.error} />
    </>
  );
}
