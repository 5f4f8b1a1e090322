"use client";

import type { ReactNode } from "react";
import { waitingOn } from "@/lib/client/api";
import type { ApiError } from "@/lib/client/api";
import { useAnswer, useLastKnown, useSettled } from "@/lib/client/queries";
import type { AgainstBaseline } from "@/lib/rules/engine/ruleset";
import type { CardView } from "@/lib/rules/views/card";
import { signed } from "@/lib/words";
import { Caption } from "../ui/panel";
import { StatBlock } from "./stat-block";

export interface Preview {
  /** Of the last draft that had no fault. */
  shown: { card: CardView; baseline?: AgainstBaseline[] } | undefined;
  error: ApiError | null;
}

/** The card that the server makes of what a form holds just now. */
export function usePreview(path: string, draft: object): Preview {
  const { data, error } = useAnswer<Preview["shown"]>(path, JSON.parse(useSettled(JSON.stringify(draft), 250)));
  return { shown: useLastKnown(data), error };
}

export function WithPreview({
  preview: { shown, error },
  children,
}: {
  preview: Preview;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_25rem]">
      <div className="flex min-w-0 flex-col gap-3">{children}</div>
      <aside aria-label="Preview" className="sticky top-0 flex flex-col gap-3 rounded-xl border border-line p-4">
        {error && <p className="text-sm text-bad">{waitingOn(error, "The preview")}</p>}
        {shown ? (
          <StatBlock card={shown.card}>{shown.baseline && <Baseline comparisons={shown.baseline} />}</StatBlock>
        ) : (
          !error && <p className="text-sm text-muted">Loading…</p>
        )}
      </aside>
    </div>
  );
}

function Baseline({ comparisons }: { comparisons: AgainstBaseline[] }): ReactNode {
  return (
    <div role="group" aria-label="Against the baseline" className="border-b border-line pb-2.5">
      <Caption>Against the baseline for its rank</Caption>
      <dl className="mt-1 grid grid-cols-[repeat(auto-fit,minmax(12rem,1fr))] gap-x-5 text-sm">
        {comparisons.map(({ label, value, usual }) => (
          <div key={label} className="flex justify-between gap-2">
            <dt className="text-muted">
              {label} <span className="text-ink">{value}</span>
            </dt>
            <dd className={value === usual ? "text-muted" : "font-semibold text-gold"}>
              {value === usual ? "as usual" : `${signed(value - usual)} on ${usual}`}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
