"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { DiceTray } from "@/components/play/dice-tray";
import { LootRow } from "@/components/play/loot-row";
import { PlayersLog } from "@/components/play/players-order";
import { Sections } from "@/components/play/stat-block";
import { Button } from "@/components/ui/button";
import { Caption, Panel } from "@/components/ui/panel";
import { Problem } from "@/components/ui/states";
import { api } from "@/lib/client/api";
import type { CardView } from "@/lib/rules/views/card";
import type { SeatView } from "@/lib/server/table/views";
import { GEAR } from "./sheet-tab";

interface Props {
  view: SeatView;
  sheet: CardView;
}

export function DiceTab({ view, sheet }: Props): ReactNode {
  const [dice, setDice] = useState("");
  return (
    <>
      <Panel className="p-3.5">
        <DiceTray dice={dice} onDice={setDice} by={[sheet.id]} />
      </Panel>
      <PlayersLog
        view={{ ...view, log: view.log.filter(({ lines }) => lines.some(({ rolls }) => rolls.length > 0)) }}
      />
    </>
  );
}

export function GearTab({ view: { stash }, sheet }: Props): ReactNode {
  const leave = useMutation({ mutationFn: () => api("DELETE", "/seat") });
  return (
    <>
      <Sections sections={sheet.sections.filter(({ title }) => title === GEAR)} />
      <Panel aria-label="Stash" className="mt-2 flex flex-col gap-1 p-3.5">
        <Caption>The party’s stash</Caption>
        <ul>
          {[{ name: "Coins", value: stash.coins }, ...stash.items].map((item, index) => (
            <LootRow key={index} item={item} />
          ))}
        </ul>
      </Panel>
      <Button look="quiet" className="mt-6" onClick={() => leave.mutate()}>
        Give up this seat
      </Button>
      <Problem error={leave.error} />
    </>
  );
}
