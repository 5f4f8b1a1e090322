"use client";

import type { ReactNode } from "react";
import { DiceTray } from "@/components/play/dice-tray";
import { PlayersLog } from "@/components/play/players-order";
import { Panel } from "@/components/ui/panel";
import { useKept } from "@/lib/client/storage";
import type { CardView } from "@/lib/rules/views/card";
import type { SeatView } from "@/lib/server/play/views";

export function DiceTab({ view, sheet }: { view: SeatView; sheet: CardView }): ReactNode {
  const [dice, setDice] = useKept("dice", "");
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
