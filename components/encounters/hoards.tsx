"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { RolledAhead } from "@/lib/rules/treasure/loot";
import type { PlanView } from "@/lib/server/planning";
import { useCampaign } from "../campaign/context";
import { Select } from "../ui/inputs";
import { Caption } from "../ui/panel";
import { Problem } from "../ui/states";
import { RolledRow } from "./rolled-row";

const TYPES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  hoards: RolledAhead[];
  /** In words, once the server has them. */
  described: PlanView["hoards"] | undefined;
  onChange: (hoards: RolledAhead[]) => void;
}

export function Hoards({ hoards, described, onChange }: Props): ReactNode {
  const { path } = useCampaign();
  const rolling = useWrite((treasure: number) => api<RolledAhead>("POST", `${path}/planning/rolls`, { treasure }));
  const roll = (type: number, index: number): void =>
    rolling.mutate(type, { onSuccess: (hoard) => onChange(hoards.toSpliced(index, 1, hoard)) });
  return (
    <div role="group" aria-label="Treasure" className="flex flex-col gap-2">
      <Caption className="border-b border-line pb-1.5 text-muted">Treasure</Caption>
      {hoards.map((hoard, index) => (
        <RolledRow
          key={index}
          described={described?.[index]}
          noun="hoard"
          onReroll={() => roll(hoard.type, index)}
          onRemove={() => onChange(hoards.toSpliced(index, 1))}
        />
      ))}
      <Select
        aria-label="Roll a hoard ahead"
        className="w-fit text-sm"
        value=""
        onChange={({ target }) => roll(Number(target.value), hoards.length)}
      >
        <option value="">Roll a hoard ahead…</option>
        {TYPES.map((type) => (
          <option key={type} value={type}>
            Type {type}
          </option>
        ))}
      </Select>
      <Problem error={rolling.error} />
    </div>
  );
}
