"use client";

import type { ReactNode } from "react";
import { useAnswer, useSettled } from "@/lib/client/queries";
import type { CardView } from "@/lib/rules/views/card";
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
  const { data, error } = useAnswer<{ card: CardView }>(path, JSON.parse(useSettled(JSON.stringify(draft), 250)));
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_25rem]">
      <div className="flex min-w-0 flex-col gap-3">{children}</div>
      <aside aria-label="Preview" className="sticky top-0 rounded-xl border border-line p-4">
        {data ? (
          <StatBlock card={data.card} />
        ) : (
          <p className="text-sm text-muted">
            {error ? `The preview is waiting for this: ${error.message}` : "Loading…"}
          </p>
        )}
      </aside>
    </div>
  );
}
