"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Stash } from "@/components/party/stash";
import { ActionButton } from "@/components/play/actions";
import { LogLineView } from "@/components/play/log-line";
import { Caption, Panel } from "@/components/ui/panel";
import { Problem } from "@/components/ui/states";
import { useApi } from "@/lib/client/queries";
import type { TreasureOdds } from "@/lib/rules/modules/treasure/hoards";
import { percent } from "@/lib/words";

const COLUMNS = { coins: "Coins", gems: "Gems", extraordinary: "Fine items", magic: "Magic" };

export function TreasureTool(): ReactNode {
  const { view, path } = useCampaign();
  const odds = useApi<TreasureOdds[]>(`${path}/treasure-odds`);
  const latest = view.log.find(({ undone }) => !undone)?.lines[0];
  return (
    <div className="grid items-start gap-3.5 lg:grid-cols-[1fr_22rem]">
      <Panel className="flex flex-col gap-3 overflow-x-auto p-4">
        <p className="text-sm text-muted">
          Each part of a hoard is there only on a low enough 4d6, so the low types are nearly always empty.
        </p>
        <table className="w-full text-right text-sm tabular-nums [&_td]:pl-3">
          <thead className="text-xs text-muted">
            <tr>
              <th className="text-left">Type</th>
              {Object.values(COLUMNS).map((label) => (
                <th key={label} className="max-sm:hidden">
                  {label}
                </th>
              ))}
              <th>Nothing</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {odds.data?.map(({ type, nothing, any }) => (
              <tr key={type} className="border-t border-line">
                <th scope="row" className="text-left text-base">
                  {type}
                </th>
                {Object.keys(COLUMNS).map((category) => (
                  <td key={category} className="text-muted max-sm:hidden">
                    {percent(any[category]!, 1)}
                  </td>
                ))}
                <td className="font-semibold">{percent(nothing, 2)}</td>
                <td className="space-x-1.5 py-1.5 max-sm:space-y-1.5 sm:whitespace-nowrap">
                  <ActionButton
                    aria-label={`Roll type ${type}`}
                    action={{ label: "Roll", line: `treasure ${type}`, rolls: true }}
                  />
                  <ActionButton
                    aria-label={`Roll until there is something, type ${type}`}
                    action={{ label: "Roll until there is something", line: `treasure ${type} something` }}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <Problem error={odds.error} />
        {latest && (
          <div role="status" className="text-sm">
            <Caption>Latest in the log</Caption>
            <LogLineView line={latest} />
          </div>
        )}
      </Panel>
      <Stash />
    </div>
  );
}
