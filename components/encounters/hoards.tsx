"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { RolledAhead } from "@/lib/rules/treasure/loot";
import { dotted, plural, rounded } from "@/lib/words";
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
          title={`${rounded(hoard.coins)} gp`}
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
  const stones = gems.length > 0 ? [`${plural(gems.length, "gem")} worth ${rounded(worth)} gp`] : [];
  return [...stones, ...[...extraordinary, ...magic].map(({ name }) => name)].join(", ");
}
