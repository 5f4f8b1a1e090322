"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { Keypad } from "../ui/keypad";
import { useLineForm } from "./line-form";
import { LineProblem } from "./line-problem";

export interface OwnDiceRequest {
  title: string;
  line: string;
  dice?: string;
  hint?: string | undefined;
  /** The words for passing and failing. Null when the roll has no outcome that a person could give. */
  outcomes?: [string, string] | null;
  onDone?: () => void;
}

export function OwnDiceDialog({ request, onClose }: { request: OwnDiceRequest; onClose: () => void }): ReactNode {
  const { title, line, dice, hint = "Each face, in order", outcomes = ["Pass", "Fail"] } = request;
  const form = useLineForm(`dice for ${line}`, title, { faces: "", total: "" }, () => (onClose(), request.onDone?.()));
  const { faces, total } = form.value;
  const submit = (): void =>
    form.sendLine(() => {
      if (faces.trim()) return `${line} rolled ${faces}`;
      if (/^-?\d+$/.test(total.trim())) return `${line} total ${total.trim()}`;
      throw new Error(total.trim() ? "A total is one whole number." : "Give what the dice show, or their total.");
    });

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), submit())} className="flex flex-col gap-3">
        <div className="grid grid-cols-2 gap-3">
          <Labelled label={dice ? `What the ${dice} shows` : "What the dice show"} hint={hint}>
            {(control) => (
              <Input
                {...control}
                data-focus
                inputMode={dice === "d20" ? "numeric" : "text"}
                value={faces}
                onChange={({ target }) => form.change({ faces: target.value, total: "" })}
              />
            )}
          </Labelled>
          <Labelled label="Or the total" hint="Modifiers included">
            {(control) => (
              <Input
                {...control}
                inputMode="numeric"
                value={total}
                onChange={({ target }) => form.change({ total: target.value, faces: "" })}
              />
            )}
          </Labelled>
        </div>
        <Keypad spaces />
        <LineProblem form={form} />
        <div className="flex flex-wrap gap-2">
          {outcomes?.map((label, index) => (
            <Button key={label} onClick={() => form.sendLine(() => `${line} ${index === 0 ? "pass" : "fail"}`)}>
              {label}
            </Button>
          ))}
          <Button type="submit" look="primary" shortcut="↵" className="ml-auto">
            Use these
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
