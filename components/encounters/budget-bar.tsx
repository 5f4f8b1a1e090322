import type { ReactNode } from "react";
import type { Budget } from "@/lib/rules/prep/budget";
import { rounded } from "@/lib/words";
import { Meter } from "../ui/meter";
import { Caption, Panel } from "../ui/panel";

/** The fair fight is marked at this share of the bar, so that there is room to go over it. */
const FAIR_AT = 0.5;

export function BudgetBar({ budget: { title, unit, total, fair, cautions } }: { budget: Budget }): ReactNode {
  return (
    <Panel aria-label={title} className="flex shrink-0 flex-col gap-2 p-3.5">
      <div className="flex items-baseline justify-between gap-2">
        <Caption>{title}</Caption>
        <p>
          <b className="font-semibold">{rounded(total)}</b>{" "}
          <span className="text-muted">{fair ? `against a fair ${fair}` : unit}</span>
        </p>
      </div>
      {fair ? <Meter share={(total / fair) * FAIR_AT} mark={FAIR_AT} className="bg-accent" /> : null}
      {cautions.map((caution) => (
        <p key={caution} className="text-xs text-muted">
          {caution}
        </p>
      ))}
    </Panel>
  );
}
