import type { ReactNode } from "react";
import { classes } from "./classes";

/** A bar that repeats a number shown beside it. `share` and `mark` run from 0 to 1. */
export function Meter({ share, mark, className }: { share: number; mark?: number; className: string }): ReactNode {
  return (
    <span aria-hidden className="relative block h-2 overflow-hidden rounded-full bg-line/60">
      <span className={classes("block h-full", className)} style={{ width: `${Math.min(1, share) * 100}%` }} />
      {mark !== undefined && <span className="absolute inset-y-0 w-0.5 bg-ink" style={{ left: `${mark * 100}%` }} />}
    </span>
  );
}
