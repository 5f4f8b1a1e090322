"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/inputs";
import { Problem } from "@/components/ui/states";
import type { Action } from "@/lib/rules/fight/cards";

/** Each way's line ends where the amount goes. The first is what Enter does. */
interface Asking {
  title: string;
  ways: [Action, ...Action[]];
}

/** A big number between a minus and a plus, each of which asks for an amount. */
export function Stepper({
  less,
  more,
  value,
  unit,
}: {
  less: Asking;
  more: Asking;
  value: string;
  unit: string;
}): ReactNode {
  const [asking, setAsking] = useState<Asking | null>(null);
  const button = (asked: Asking, sign: string): ReactNode => (
    <Button aria-label={asked.title} className="size-12! text-xl" onClick={() => setAsking(asked)}>
      {sign}
    </Button>
  );
  return (
    <div className="flex items-center justify-between">
      {button(less, "−")}
      <p className="text-base text-muted">
        <b className="text-[42px] leading-none font-bold text-ink">{value}</b> {unit}
      </p>
      {button(more, "+")}
      {asking && <AmountDialog {...asking} onClose={() => setAsking(null)} />}
    </div>
  );
}

function AmountDialog({ title, ways: [usual, ...others], onClose }: Asking & { onClose: () => void }): ReactNode {
  const { run } = useLines();
  const [amount, setAmount] = useState("");
  const change = useMutation({ mutationFn: ({ line }: Action) => run(line + amount.trim()), onSuccess: onClose });
  const disabled = change.isPending || amount.trim() === "";
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => (event.preventDefault(), disabled || change.mutate(usual))}
        className="flex flex-col gap-3"
      >
        <Input
          data-focus
          aria-label="Amount"
          inputMode="numeric"
          className="h-14! w-full text-center text-2xl! font-bold"
          value={amount}
          onChange={({ target }) => setAmount(target.value)}
        />
        <Problem error={change.error} />
        <Button type="submit" look="primary" disabled={disabled}>
          {change.isPending ? "Sending…" : usual.label}
        </Button>
        {others.map((way) => (
          <Button key={way.line} disabled={disabled} onClick={() => change.mutate(way)}>
            {way.label}
          </Button>
        ))}
      </form>
    </Dialog>
  );
}
