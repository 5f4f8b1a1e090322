"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { AmountDialog, type AmountQuestion } from "../play/amount-dialog";

/** A big number between a minus and a plus, each of which asks for an amount. */
export function Stepper({
  less,
  more,
  value,
  unit,
}: {
  less: AmountQuestion;
  more: AmountQuestion;
  value: string;
  unit: string;
}): ReactNode {
  const [asking, setAsking] = useState<AmountQuestion | null>(null);
  const button = (asked: AmountQuestion, sign: string): ReactNode => (
    <Button aria-label={asked.title} className="size-11! text-xl" onClick={() => setAsking(asked)}>
      {sign}
    </Button>
  );
  return (
    <div className="flex items-center justify-between">
      {button(less, "−")}
      <p className="text-base text-muted">
        <b className="text-4xl leading-none font-bold text-ink">{value}</b> {unit}
      </p>
      {button(more, "+")}
      {asking && <AmountDialog {...asking} onClose={() => setAsking(null)} />}
    </div>
  );
}
