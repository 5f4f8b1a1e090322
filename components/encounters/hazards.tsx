"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { writeFor } from "@/lib/client/writes";
import type { Hazard } from "@/lib/rules/modules/traps-and-devices/random-traps";
import type { PlanView } from "@/lib/server/prep/planning";
import { useCampaign } from "../campaign/context";
import { useModuleIsOn } from "../campaign/modules";
import { act } from "../ui/acting";
import { Button } from "../ui/button";
import { NumberInput } from "../ui/inputs";
import type { Numeric } from "../ui/inputs";
import { Caption } from "../ui/panel";
import { replacing, RolledRow } from "./rolled-row";

interface Props {
  hazards: Hazard[];
  /** In words, once the server has them. */
  described: PlanView["hazards"] | undefined;
  /** A roll is answered later, so it is given the list as it is by then. */
  onChange: (edit: (hazards: Hazard[]) => Hazard[]) => void;
}

export function Hazards({ hazards, described, onChange }: Props): ReactNode {
  const { path } = useCampaign();
  const [depth, setDepth] = useState<Numeric>(10);
  const isOn = useModuleIsOn("traps_and_devices");
  if (!isOn && hazards.length === 0) return null;
  const roll = (kind: Hazard["kind"], deep: Numeric, old?: Hazard): void =>
    act<Hazard>(writeFor("POST", `${path}/planning/rolls`, { kind, depth: deep }), (hazard) =>
      onChange((now) => replacing(now, old, hazard)),
    );
  return (
    <div role="group" aria-label="Traps and chests" className="flex flex-col gap-2">
      <Caption className="border-b border-line pb-1.5 text-muted">Traps and chests</Caption>
      {hazards.map((hazard, index) => (
        <RolledRow
          key={index}
          described={described?.[index]}
          noun={hazard.kind}
          onReroll={() => roll(hazard.kind, hazard.depth, hazard)}
          onRemove={() => onChange((now) => now.toSpliced(index, 1))}
        />
      ))}
      <div className="flex flex-wrap items-center gap-1.5 text-sm">
        <label className="flex items-center gap-2 text-muted">
          Depth <NumberInput className="w-14 text-center text-ink" value={depth} onValue={setDepth} />
        </label>
        <Button onClick={() => roll("trap", depth)}>Roll a trap</Button>
        <Button onClick={() => roll("chest", depth)}>Roll a chest</Button>
      </div>
    </div>
  );
}
