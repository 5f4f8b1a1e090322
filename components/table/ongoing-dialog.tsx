"use client";

import type { ReactNode } from "react";
import type { LineForm } from "../play/line-form";
import { LineProblem } from "../play/line-problem";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Input, Labelled } from "../ui/inputs";
import { Keypad } from "../ui/keypad";

const SAVES = [
  { label: "Easy, 6+", word: "easy" },
  { label: "Hard, 16+", word: "hard" },
];

interface Props {
  title: string;
  form: LineForm<{ ongoing: string; other: string }>;
  onApply: (words: string) => void;
  onClose: () => void;
}

/** The second step of the condition dialog, when it is ongoing damage. */
export function OngoingDialog({ title, form, onApply, onClose }: Props): ReactNode {
  const apply = (save: string): void => onApply(`ongoing ${form.value.ongoing} ${save}`);
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), apply("save"))} className="flex flex-col gap-3">
        <Labelled label="How much, and of what" hint="Such as: 5 fire">
          {(control) => (
            <Input
              {...control}
              data-focus
              value={form.value.ongoing}
              onChange={({ target }) => form.change({ ongoing: target.value })}
            />
          )}
        </Labelled>
        <Keypad spaces />
        <LineProblem form={form} />
        <div className="flex flex-wrap gap-2">
          {SAVES.map(({ label, word }) => (
            <Button key={word} onClick={() => apply(word)}>
              {label}
            </Button>
          ))}
          <Button type="submit" look="primary" shortcut="↵" className="ml-auto">
            Save ends, 11+
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
