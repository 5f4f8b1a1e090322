"use client";

import type { ReactNode } from "react";
import { writeFor } from "@/lib/client/writes";
import type { RolledAhead } from "@/lib/rules/engine/roster/loot";
import type { PlanView } from "@/lib/server/prep/planning";
import { useCampaign } from "../campaign/context";
import { act } from "../ui/acting";
import { MenuButton } from "../ui/menu";
import { Caption } from "../ui/panel";
import { replacing, RolledRow } from "./rolled-row";

const TYPES = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((type) => ({ id: String(type), name: `Type ${type}` }));

interface Props {
  hoards: RolledAhead[];
  /** In words, once the server has them. */
  described: PlanView["hoards"] | undefined;
  /** A roll is answered later, so it is given the list as it is by then. */
  onChange: (edit: (hoards: RolledAhead[]) => RolledAhead[]) => void;
}

export function Hoards({ hoards, described, onChange }: Props): ReactNode {
  const { path } = useCampaign();
  const roll = (treasure: number, old?: RolledAhead): void =>
    act<RolledAhead>(writeFor("POST", `${path}/planning/rolls`, { treasure }), (hoard) =>
      onChange((now) => replacing(now, old, hoard)),
    );
  return (
    <div role="group" aria-label="Treasure" className="flex flex-col gap-2">
      <Caption className="border-b border-line pb-1.5 text-muted">Treasure</Caption>
      {hoards.map((hoard, index) => (
        <RolledRow
          key={index}
          described={described?.[index]}
          noun="hoard"
          onReroll={() => roll(hoard.type, hoard)}
          onRemove={() => onChange((now) => now.toSpliced(index, 1))}
        />
      ))}
      <MenuButton size="normal" className="self-start" items={TYPES} onChoose={(type) => roll(Number(type))}>
        Roll a hoard ahead…
      </MenuButton>
    </div>
  );
}
