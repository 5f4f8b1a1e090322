"use client";

import type { ReactNode } from "react";
import { useAnswer, useSettled } from "@/lib/client/queries";
import type { AgainstBaseline } from "@/lib/rules/fight/ruleset";
import type { CardView } from "@/lib/rules/views/card";
import { signed } from "@/lib/words";
import { Caption } from "../ui/panel";
import { StatBlock } from "./stat-block";

/** A form, beside the card that the server makes of what it holds just now. */
export function WithPreview({
  path,
  draft,
  children,
}: {
  path: string;
  draft: object;
  children: ReactNode;
}): ReactNode {
  const { data, error } = useAnswer<{ card: CardView; baseline?: AgainstBaseline[] }>(
    path,
    JSON.parse(useSettled(JSON.stringify(draft), 250)),
  );
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_25rem]">
      <div className="flex min-w-0 flex-col gap-3">{children}</div>
      <aside aria-label="Preview" className="sticky top-0 rounded-xl border border-line p-4">
        {data ? (
          <StatBlock card={data.card}>{data.baseline && <Baseline comparisons={data.baseline} />}</StatBlock>
        ) : (
          <p className="text-sm text-muted">
            {error ? `The preview is waiting for this: ${error.message}` : "Loading…"}
          </p>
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
              {label} {usual}
            </dt>
            <dd className={value === usual ? "text-muted" : "font-semibold text-gold"}>
              {value === usual ? "as usual" : signed(value - usual)}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
