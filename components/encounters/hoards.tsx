"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import { describeHoard, describeItem } from "@/lib/rules/treasure/describe";
import type { RolledAhead } from "@/lib/rules/treasure/loot";
import { capitalised, dotted, rounded } from "@/lib/words";
import { useCampaign } from "../campaign/context";
import { Select } from "../ui/inputs";
import { Caption } from "../ui/panel";
import { Problem } from "../ui/states";
import { RolledRow } from "./rolled-row";

const TYPES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function Hoards({
  hoards,
  onChange,
}: {
  hoards: RolledAhead[];
  onChange: (hoards: RolledAhead[]) => void;
}): ReactNode {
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
          title={capitalised(describeHoard(hoard))}
          text={dotted(`Type ${hoard.type}`, describeFinds(hoard))}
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

export function describeFinds({ gems, extraordinary, magic }: RolledAhead): string {
  const worth = gems.reduce((sum, { value }) => sum + (value ?? 0), 0);
  return dotted(gems.length > 0 && `Gems (${rounded(worth)} gp)`, ...[...extraordinary, ...magic].map(describeItem));
}
