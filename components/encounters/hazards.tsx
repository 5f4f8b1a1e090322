"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { Hazard } from "@/lib/rules/dungeon/choosing";
import type { PlanView } from "@/lib/server/planning";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { NumberInput } from "../ui/inputs";
import type { Numeric } from "../ui/inputs";
import { Caption } from "../ui/panel";
import { Problem } from "../ui/states";
import { RolledRow } from "./rolled-row";

interface Props {
  hazards: Hazard[];
  /** In words, once the server has them. */
  described: PlanView["hazards"] | undefined;
  onChange: (hazards: Hazard[]) => void;
}

export function Hazards({ hazards, described, onChange }: Props): ReactNode {
  const { path } = useCampaign();
  const [depth, setDepth] = useState<Numeric>(10);
  const rolling = useWrite((asked: object) => api<Hazard>("POST", `${path}/planning/rolls`, asked));
  const roll = (kind: Hazard["kind"], deep: Numeric, index: number): void =>
    rolling.mutate({ kind, depth: deep }, { onSuccess: (hazard) => onChange(hazards.toSpliced(index, 1, hazard)) });
  return (
    <div role="group" aria-label="Traps and chests" className="flex flex-col gap-2">
      <Caption className="border-b border-line pb-1.5 text-muted">Traps and chests</Caption>
      {hazards.map((hazard, index) => (
        <RolledRow
          key={index}
          described={described?.[index]}
          noun={hazard.kind}
          onReroll={() => roll(hazard.kind, hazard.depth, index)}
          onRemove={() => onChange(hazards.toSpliced(index, 1))}
        />
      ))}
      <div className="flex flex-wrap items-center gap-1.5 text-sm">
        <label className="flex items-center gap-2 text-muted">
          Depth <NumberInput className="w-14 text-center text-ink" value={depth} onValue={setDepth} />
        </label>
        <Button onClick={() => roll("trap", depth, hazards.length)}>Roll a trap</Button>
        <Button onClick={() => roll("chest", depth, hazards.length)}>Roll a chest</Button>
      </div>
      <Problem error={rolling.error} />
    </div>
  );
}
