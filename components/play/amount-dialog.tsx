"use client";

import type { ReactNode } from "react";
import type { Action } from "@/lib/rules/engine/cards";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Input, Labelled } from "../ui/inputs";
import { Keypad } from "../ui/keypad";
import { useLineForm } from "./line-form";
import { LineProblem } from "./line-problem";

export interface AmountQuestion {
  title: string;
  /** Each way's line ends where the amounts go. The first is what Enter does. */
  ways: [Action, ...Action[]];
  /** The boxes, in the order of the line. One with `before` can be left empty, and otherwise follows that word. */
  boxes?: { label: string; before?: string }[];
  /** An amount can be negative, as an initiative can. */
  signed?: boolean;
}

/** Asks for the numbers that finish a line. */
export function AmountDialog({
  title,
  ways: [usual, ...others],
  boxes = [{ label: "Amount" }],
  signed = false,
  onClose,
}: AmountQuestion & { onClose: () => void }): ReactNode {
  const form = useLineForm<Record<string, string>>(usual.line, title, {}, onClose);
  const send = ({ line }: Action): void =>
    form.sendLine((typed) => {
      const words = boxes.flatMap(({ label, before }) => {
        const amount = (typed[label] ?? "").replace(/\s/g, "").replace(/^(\d{1,3}),(\d{3})$/, "$1$2");
        if (amount === "" && before) return [];
        if (!(signed ? /^-?\d+$/ : /^(?:\d+|\d*d\d+(?:[+-]\d+)?)$/i).test(amount))
          throw new Error(`${label}: give a whole number${signed ? "" : " or dice such as 2d6, with no sign"}.`);
        return before ? `${before} ${amount}` : amount;
      });
      return line + words.join(" ");
    });

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), send(usual))} className="flex flex-col gap-3">
        <div className="flex gap-2">
          {boxes.map(({ label }, index) => (
            <Labelled key={label} label={label} className="flex-1">
              {(control) => (
                <Input
                  {...control}
                  data-focus={index === 0 || undefined}
                  inputMode="numeric"
                  className="h-14! w-full text-center text-2xl! font-bold"
                  value={form.value[label] ?? ""}
                  onChange={({ target }) => form.change({ [label]: target.value })}
                />
              )}
            </Labelled>
          ))}
        </div>
        <Keypad />
        <LineProblem form={form} />
        <Button type="submit" look="primary">
          {usual.label}
        </Button>
        {others.map((way) => (
          <Button key={way.line} onClick={() => send(way)}>
            {way.label}
          </Button>
        ))}
      </form>
    </Dialog>
  );
}
