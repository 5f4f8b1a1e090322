"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Caption } from "@/components/ui/panel";
import { LONG_MS } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import type { ImportSummary } from "@/lib/server/transfer/imports";
import { dateAndTime, dotted, plural } from "@/lib/words";
import { useAct } from "../ui/acting";

export function EarlierImports(): ReactNode {
  const imports = useApi<ImportSummary[]>("/imports").data ?? [];
  const act = useAct(LONG_MS);
  if (imports.length === 0) return null;
  return (
    <section aria-label="Earlier imports" className="flex flex-col gap-1.5">
      <Caption>Earlier imports</Caption>
      {imports.map((each) => (
        <div key={each.id} className="flex items-center justify-between gap-3">
          <p className="min-w-0">
            <span className={classes(each.takenBack && "line-through")}>{each.name}</span>{" "}
            <span className="text-sm text-muted">
              {dotted(
                each.into && `into ${each.into}`,
                dateAndTime(each.createdAt),
                ...Object.entries(each.made).map(([kind, count]) => count > 0 && plural(count, kind.slice(0, -1))),
                !each.finished && "not finished",
              )}
            </span>
          </p>
          <Button size="small" onClick={() => act("PATCH", `/imports/${each.id}`, { takenBack: !each.takenBack })}>
            {each.takenBack ? "Put it back" : "Take it back"}
          </Button>
        </div>
      ))}
    </section>
  );
}
