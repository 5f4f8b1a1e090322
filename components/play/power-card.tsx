"use client";

import type { ReactNode } from "react";
import type { CardUsage } from "@/lib/rules/engine/cards";
import { classes } from "../ui/classes";
import { reveal } from "../ui/reveal";

const USAGE_TONES: Record<CardUsage, string> = {
  "at-will": "text-good",
  battle: "text-bad",
  recharge: "text-hero",
  daily: "text-effect",
};

/** A usage in its colour and in words. */
export function UsageTag({ usage = "at-will", state }: { usage?: CardUsage | undefined; state: string }): ReactNode {
  return <span className={classes("text-xs", USAGE_TONES[usage])}>{state}</span>;
}

interface Props {
  name: string;
  summary: string;
  usage?: CardUsage | undefined;
  state: string;
  spent: boolean;
  open: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** One line of a phone's sheet, which opens to its details and its targets. */
export function PowerCard({
  name,
  summary,
  usage = "at-will",
  state,
  spent,
  open,
  onToggle,
  children,
}: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label={name}
      className={classes(
        "flex overflow-hidden rounded-xl border",
        open ? "border-gold" : "border-line",
        !spent && "bg-panel",
      )}
    >
      <span aria-hidden className={classes("w-1 shrink-0 bg-current", USAGE_TONES[usage], spent && "opacity-40")} />
      <div className="min-w-0 flex-1">
        <button
          type="button"
          aria-expanded={open}
          onClick={onToggle}
          className="touch-target block w-full px-3 py-2 text-left"
        >
          <span className="flex items-baseline justify-between gap-2">
            <b className={classes("min-w-0 text-base font-semibold", spent && "text-muted line-through")}>{name}</b>
            <span className="shrink-0">
              <UsageTag usage={usage} state={state} />
            </span>
          </span>
          <span className={classes("text-[13px] text-muted", open ? "block" : "line-clamp-1")}>{summary}</span>
        </button>
        {open && (
          <div ref={reveal} className="flex scroll-mb-20 flex-col gap-1.5 px-3 pb-2.5">
            {children}
          </div>
        )}
      </div>
    </div>
  );
}

export function Details({ lines = [] }: { lines?: string[] | undefined }): ReactNode {
  return lines.map((line) => (
    <p key={line} className="text-[13px] whitespace-pre-line text-muted">
      {line}
    </p>
  ));
}

/** The face of a d20, large enough to read across the table. */
export function BigDie({ face }: { face: number }): ReactNode {
  return (
    <span className="grid h-14 w-12.5 shrink-0 place-content-center bg-accent font-serif text-2xl font-bold text-on-accent [clip-path:polygon(50%_0,100%_25%,100%_75%,50%_100%,0_75%,0_25%)]">
      {face}
    </span>
  );
}
