import type { ReactNode } from "react";
import { isSame } from "@/lib/json";
import type { Described } from "@/lib/server/prep/planning";
import { Button } from "../ui/button";

interface Props {
  described: Described | undefined;
  noun: string;
  onReroll: () => void;
  onRemove: () => void;
}

/** Something that was rolled ahead. */
export function RolledRow({ described, noun, onReroll, onRemove }: Props): ReactNode {
  return (
    <div className="flex items-center gap-1.5">
      <p className="min-w-0 flex-1">
        <b className="block font-semibold">{described?.title ?? "…"}</b>
        <span className="block text-xs text-muted">{described?.text}</span>
      </p>
      <Button size="small" onClick={onReroll}>
        Reroll
      </Button>
      <Button size="small" look="quiet" aria-label={`Remove this ${noun}`} onClick={onRemove}>
        ✕
      </Button>
    </div>
  );
}

/** Puts a new roll in the place of an old one, or at the end if there is none. */
export function replacing<Rolled>(all: Rolled[], old: Rolled | undefined, rolled: Rolled): Rolled[] {
  const index = all.findIndex((each) => isSame(each, old));
  return index < 0 ? [...all, rolled] : all.with(index, rolled);
}
