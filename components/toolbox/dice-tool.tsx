"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { DiceTray } from "@/components/play/dice-tray";
import { LogLineView } from "@/components/play/log-line";
import { Checkbox } from "@/components/ui/inputs";
import { Caption, Panel } from "@/components/ui/panel";
import { Empty, Loaded } from "@/components/ui/states";
import { useApi, useSettled } from "@/lib/client/queries";
import { useKept } from "@/lib/client/storage";
import type { Odds } from "@/lib/dice/odds";
import { percent } from "@/lib/words";

const MOST_ROWS = 120;

export function DiceTool(): ReactNode {
  const { view } = useCampaign();
  const [dice, setDice] = useKept("toolbox dice", "2d6");
  const [secret, setSecret] = useState(false);
  const settled = useSettled(dice.trim(), 200);
  const odds = useApi<Odds & { meaning: string }>(settled ? `/odds?dice=${encodeURIComponent(settled)}` : null);
  const rolls = view.log
    .filter(({ undone }) => !undone)
    .flatMap(({ lines }) => lines.filter((line) => line.rolls.length > 0))
    .slice(0, 6);
  return (
    <div className="grid items-start gap-3.5 md:grid-cols-[2fr_3fr]">
      <Panel className="flex flex-col gap-3 p-4">
        <DiceTray dice={dice} onDice={setDice} verb={secret ? "secret" : "roll"} />
        <Checkbox
          label="Keep my rolls from the players"
          checked={secret}
          onChange={({ target }) => setSecret(target.checked)}
        />
        {rolls.length > 0 && <Caption>Latest rolls</Caption>}
        {rolls.map((line, index) => (
          <LogLineView key={index} line={line} />
        ))}
      </Panel>
      <Panel aria-label="Odds" className="p-4">
        {settled ? (
          <Loaded query={odds}>{(counted) => <OddsTable odds={counted} />}</Loaded>
        ) : (
          <Empty>Type some dice to see their exact odds.</Empty>
        )}
      </Panel>
    </div>
  );
}

function OddsTable({ odds }: { odds: Odds & { meaning: string } }): ReactNode {
  const all = Object.entries(odds.chances)
    .map(([total, chance]) => ({ total: Number(total), chance }))
    .sort((a, b) => a.total - b.total);
  const likeliest = all.toSorted((a, b) => b.chance - a.chance).slice(0, MOST_ROWS);
  const shown = all.filter((row) => likeliest.includes(row) && (odds.max !== null || row.chance > 0.0001));
  const atLeast = (total: number): number =>
    total === odds.min ? 1 : all.reduce((sum, row) => sum + (row.total >= total ? row.chance : 0), 0);
  return (
    <>
      <h2 className="font-semibold">{odds.meaning}</h2>
      <p className="mb-3 text-sm text-muted">
        From {odds.min}{" "}
        {odds.max === null ? `up, counted to ${odds.explosionDepth} explosions in a row` : `to ${odds.max}`} · mean{" "}
        {Number(odds.mean.toFixed(2))}
        {shown.length < all.length && ` · the likeliest ${shown.length} totals`}
      </p>
      <table className="w-full text-right text-sm tabular-nums">
        <thead className="text-xs text-muted">
          <tr>
            <th className="w-12">Total</th>
            <td />
            <th className="w-20">Exactly</th>
            <th className="w-20">At least</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ total, chance }) => (
            <tr key={total}>
              <th scope="row" className="py-0.5">
                {total}
              </th>
              <td className="px-3">
                <div
                  className="h-3.5 rounded-r bg-hero"
                  style={{ width: `${(chance / likeliest[0]!.chance) * 100}%` }}
                />
              </td>
              <td>{percent(chance, 2)}</td>
              <td className="text-muted">{percent(atLeast(total), 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
