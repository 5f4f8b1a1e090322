"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { classes } from "@/components/ui/classes";
import { Caption } from "@/components/ui/panel";
import { LONG_MS } from "@/lib/client/api";
import { useApi } from "@/lib/client/queries";
import type { ImportSummary } from "@/lib/server/transfer/imports";
import { dateAndTime, dotted, listed, plural } from "@/lib/words";
import type { TakenBack } from "@/lib/server/transfer/taking-back";
import type { ReadAgain } from "@/lib/server/transfer/read-again";
import { useAct } from "../ui/acting";
import { toast } from "../ui/toasts";

function tellOf({ stillUsedBy, duplicates }: TakenBack): void {
  const some = listed([
    ...stillUsedBy.slice(0, 3),
    ...(stillUsedBy.length > 3 ? [`${stillUsedBy.length - 3} more`] : []),
  ]);
  if (some)
    toast({ text: `Some of its creatures are still used by ${some}. They play there as before, marked as deleted.` });
  if (duplicates > 0) toast({ text: `${duplicates} stayed away, because you have the same again.` });
}

function tellOfReading({ read, changed }: ReadAgain): void {
  toast({
    text:
      changed > 0
        ? `${changed} of ${plural(read, "monster")} now play more of their text.`
        : "Nothing more was understood.",
  });
}

export function EarlierImports({ ruleset }: { ruleset: string | undefined }): ReactNode {
  const imports = useApi<ImportSummary[]>("/imports").data ?? [];
  const act = useAct(LONG_MS);
  if (imports.length === 0) return null;
  return (
    <section aria-label="Earlier imports" className="flex flex-col gap-1.5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Caption>Earlier imports</Caption>
        {ruleset === "archmage" && imports.some(({ made }) => made.creatures > 0) && (
          <Button
            size="small"
            title="Automates what is still text, where it can now be understood. Your edits stay."
            onClick={() => act("POST", "/imports/read-again", {}, tellOfReading)}
          >
            Read the monsters again
          </Button>
        )}
      </div>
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
          <Button
            size="small"
            onClick={() => act("PATCH", `/imports/${each.id}`, { takenBack: !each.takenBack }, tellOf)}
          >
            {each.takenBack ? "Put it back" : "Take it back"}
          </Button>
        </div>
      ))}
    </section>
  );
}
