import type { ReactNode } from "react";
import { Button } from "../ui/button";

interface Props {
  title: string;
  text: string;
  noun: string;
  onReroll: () => void;
  onRemove: () => void;
}

/** Something that was rolled ahead. */
export function RolledRow({ title, text, noun, onReroll, onRemove }: Props): ReactNode {
  return (
    <div className="flex items-center gap-1.5">
      <p className="min-w-0 flex-1">
        <b className="block font-semibold">{title}</b>
        <span className="block text-xs text-muted">{text}</span>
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
