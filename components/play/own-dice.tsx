"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { Problem } from "@/components/ui/states";

export interface OwnDiceRequest {
  title: string;
  line: string;
  dice?: string;
  /** The words for passing and failing. Null when the roll has no outcome that a person could give. */
  outcomes?: [string, string] | null;
}

export function OwnDiceDialog({
  request,
  run,
  onClose,
}: {
  request: OwnDiceRequest;
  run: (line: string) => Promise<unknown>;
  onClose: () => void;
}): ReactNode {
  const { title, line, dice, outcomes = ["Pass", "Fail"] } = request;
  const [faces, setFaces] = useState("");
  const [total, setTotal] = useState("");
  const give = useMutation({
    mutationFn: async (ending: string) => {
      if (/^total (?!-?\d+$)/.test(ending)) throw new Error("A total is one whole number.");
      return run(`${line} ${ending}`);
    },
    onSuccess: onClose,
  });
  const submit = (): void =>
    void (give.isPending || give.mutate(total.trim() ? `total ${total.trim()}` : `rolled ${faces}`));

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), submit())} className="flex flex-col gap-3">
        <div className="grid grid-cols-2 gap-3">
          <Labelled label={dice ? `What the ${dice} shows` : "What the dice show"} hint="Each face, in order">
            {(control) => (
              <Input
                {...control}
                data-focus
                inputMode={dice === "d20" ? "numeric" : "text"}
                value={faces}
                onChange={({ target }) => (setFaces(target.value), setTotal(""))}
              />
            )}
          </Labelled>
          <Labelled label="Or the total" hint="Modifiers included">
            {(control) => (
              <Input
                {...control}
                inputMode="numeric"
                value={total}
                onChange={({ target }) => (setTotal(target.value), setFaces(""))}
              />
            )}
          </Labelled>
        </div>
        <Problem error={give.error} />
        <div className="flex flex-wrap gap-2">
          {outcomes?.map((label, index) => (
            <Button key={label} disabled={give.isPending} onClick={() => give.mutate(index === 0 ? "pass" : "fail")}>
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
