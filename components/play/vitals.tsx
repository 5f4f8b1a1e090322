import type { ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import type { Chip } from "@/lib/rules/engine/cards";

const TONES = {
  plain: "bg-muted/15 text-muted",
  bad: "bg-bad/12 text-bad",
  effect: "bg-effect/15 text-effect",
  good: "bg-good/12 text-good",
};
/** Past this, a mob's segments would be too thin to count. */
const MOST_SEGMENTS = 20;

export function HpBar({
  hp,
  each,
  className,
}: {
  hp: { now: number; max: number };
  each?: number | null;
  className?: string;
}): ReactNode {
  const count = each && hp.max / each <= MOST_SEGMENTS ? Math.max(1, Math.round(hp.max / each)) : 1;
  const colour = !each && hp.now * 2 <= hp.max ? "bg-bad" : "bg-good";
  return (
    <span aria-hidden className={classes("flex gap-0.5", className ?? "h-1.5")}>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} className="flex-1 overflow-hidden rounded-full bg-line">
          <span
            className={classes("block h-full motion-safe:transition-[width]", colour)}
            style={{ width: `${Math.max(0, Math.min(1, (hp.now / hp.max) * count - index)) * 100}%` }}
          />
        </span>
      ))}
    </span>
  );
}

export function Pips({ pips }: { pips: NonNullable<Chip["pips"]> }): ReactNode {
  return (
    <span role="img" aria-label={`${pips.filled} of ${pips.of} failed`} className="inline-flex shrink-0 gap-1">
      {Array.from({ length: pips.of }, (_, index) => (
        <span
          key={index}
          className={classes("size-2.5 rounded-full border border-bad", index < pips.filled && "bg-bad")}
        />
      ))}
    </span>
  );
}

export function ChipTag({ chip, children }: { chip: Chip; children?: ReactNode }): ReactNode {
  return (
    <span
      className={classes(
        "inline-flex max-w-full items-center gap-1.5 rounded-[0.85em] px-2 py-0.5 text-xs leading-4",
        TONES[chip.tone],
      )}
    >
      <span className="min-w-0">{chip.text}</span>
      {chip.pips && <Pips pips={chip.pips} />}
      {children}
    </span>
  );
}

export function ChipTags({ chips, className }: { chips: Chip[]; className?: string }): ReactNode {
  return (
    <span className={classes("flex min-w-0 flex-wrap gap-1 empty:hidden", className)}>
      {chips.map((chip, index) => (
        <ChipTag key={index} chip={chip} />
      ))}
    </span>
  );
}
