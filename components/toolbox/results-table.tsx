"use client";

import type { ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../play/actions";
import { Panel } from "../ui/panel";

export function ResultsTable(): ReactNode {
  const { view, guide } = useCampaign();
  const { columns, rows } = guide.results;
  const labelOf = (index: number): string => {
    const [from, upTo] = [(rows[index - 1]?.upTo ?? 0) + 1, rows[index]!.upTo];
    return index === 0
      ? "0 or less"
      : index === rows.length - 1
        ? `${upTo}+`
        : from === upTo
          ? String(upTo)
          : `${from}–${upTo}`;
  };
  return (
    <Panel className="flex flex-col gap-3 overflow-x-auto p-4">
      <p className="text-sm text-muted">
        Hit dice of damage for each figure, by attack roll: AR − AC + 2d6. The table was recovered second-hand, and not
        checked against print. Click a cell to correct it for this campaign.
      </p>
      <table className="text-center text-sm tabular-nums">
        <thead className="text-xs text-muted">
          <tr>
            <th>Roll</th>
            {columns.map((sides) => (
              <th key={sides}>D{sides}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ upTo, cells }, index) => (
            <tr key={upTo} className="border-t border-line">
              <th scope="row" className="whitespace-nowrap">
                {labelOf(index)}
              </th>
              {columns.map((sides, column) => {
                const corrected = view.houseRules[`crt ${upTo} d${sides}`];
                const label = corrected ?? String(cells[column]);
                const form = {
                  title: `Roll ${labelOf(index)} on the D${sides}`,
                  hint: `Shipped as ${cells[column]}.`,
                  fields: [{ key: "target", label: "Hit dice", type: "number" } as const],
                  values: { target: Number(label) },
                };
                return (
                  <td key={sides}>
                    <ActionButton
                      look={corrected ? "suggested" : "quiet"}
                      aria-label={`${form.title}: ${label}`}
                      action={{ label, line: `crt ${upTo} d${sides}`, form }}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
