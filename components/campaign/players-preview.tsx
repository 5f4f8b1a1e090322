"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { DisplayView } from "@/components/display/display-screen";
import { PhoneView } from "@/components/phone/phone-view";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import type { SeatView } from "@/lib/server/play/views";
import { useCampaign } from "./context";

const LIVE = { state: "live" } as const;

/** The players' own screens, drawn from the very view that they are sent. */
export function PlayersPreview({ onClose }: { onClose: () => void }): ReactNode {
  const { view, path } = useCampaign();
  const heroes = view.rows.filter(({ character, employerId }) => character && !employerId);
  const [as, setAs] = useState(heroes[0]?.id ?? "");
  const handouts = `${path}/players-view/handouts?as=${as}`;
  const seen = useApi<SeatView>(`${path}/players-view?as=${as}`, view.revision);
  return (
    <Dialog title="What players see" width={as ? "narrow" : "wide"} onClose={onClose}>
      <div className="mb-3 flex flex-wrap gap-1.5">
        {[...heroes, { id: "", name: "The display" }].map(({ id, name }) => (
          <Button key={id} size="small" aria-pressed={id === as} onClick={() => setAs(id)}>
            {name}
          </Button>
        ))}
      </div>
      <Loaded query={seen}>
        {(sent) =>
          sent.sheets.length > 0 ? (
            // The transform makes the phone's fixed bars keep to this frame.
            <div className="mx-auto h-[68dvh] max-w-90 transform-gpu overflow-hidden rounded-2xl border border-line bg-page">
              <div className="h-full overflow-y-auto">
                <PhoneView view={sent} link={LIVE} path={null} handouts={handouts} />
              </div>
            </div>
          ) : (
            <div className="aspect-video rounded-lg border border-line bg-page">
              <DisplayView view={sent} link={LIVE} handouts={handouts} />
            </div>
          )
        }
      </Loaded>
    </Dialog>
  );
}
