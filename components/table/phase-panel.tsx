"use client";

import type { ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { ActionGroups } from "../play/actions";
import { classes } from "../ui/classes";

/** The round of a mass battle, and what this phase of it is for. */
export function PhasePanel(): ReactNode {
  const { view } = useCampaign();
  const phase = view.fight?.phase;
  return (
    <>
      {phase && (
        <ol aria-label="Phases" className="flex flex-wrap gap-1 text-xs">
          {phase.names.map((name, index) => (
            <li
              key={name}
              aria-current={index === phase.index && "step"}
              className={classes(
                "rounded-full border px-2 py-0.5",
                index === phase.index
                  ? "border-accent bg-accent font-semibold text-on-accent"
                  : "border-line text-muted",
              )}
            >
              {name}
            </li>
          ))}
        </ol>
      )}
      <div>
        <h2 className="font-serif text-[22px] font-semibold">
          {phase ? phase.names[phase.index] : "Muster the units"}
        </h2>
        <p className="text-muted">
          {phase?.hint ?? "Players see nothing until you start."} Select a unit for its numbers and its checks.
        </p>
      </div>
      <ActionGroups groups={view.actions} />
    </>
  );
}
