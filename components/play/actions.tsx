"use client";

import { Suspense, useState } from "react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/inputs";
import type { Action, ActionGroup, CardRow } from "@/lib/rules/engine/cards";

import { lazyPart } from "../ui/lazy-part";
import { useLines } from "./lines";

const ActionFormDialog = lazyPart(async () => ({ default: (await import("./action-form")).ActionFormDialog }));

export function ActionButton({
  action,
  children,
  ...rest
}: { action: Action } & ComponentProps<typeof Button>): ReactNode {
  const { send, roll, ownDice } = useLines();
  const [finishing, setFinishing] = useState(false);
  const { label, line, hint, rolls, key, form } = action;
  const press = (shiftKey: boolean): void =>
    form
      ? setFinishing(true)
      : rolls
        ? roll({ title: label, line, ...action.ownDice }, ownDice || shiftKey)
        : send(line);
  return (
    <>
      <Button
        size="small"
        title={hint}
        shortcut={key?.toUpperCase()}
        onClick={({ shiftKey }) => press(shiftKey)}
        {...rest}
      >
        {label}
        {children}
      </Button>
      <Suspense>
        {finishing && form && <ActionFormDialog action={action} form={form} onClose={() => setFinishing(false)} />}
      </Suspense>
    </>
  );
}

export function ActionButtons({
  actions,
  difficulties,
}: {
  actions: Action[];
  difficulties?: CardRow["difficulties"];
}): ReactNode {
  const [word, setWord] = useState("");
  return (
    <div className="flex flex-wrap gap-1.5">
      {actions.map((action, index) => (
        <ActionButton
          key={action.line + index}
          action={word ? { ...action, line: `${action.line} ${word}` } : action}
        />
      ))}
      {difficulties && (
        <Select
          aria-label="Difficulty"
          className="h-7! text-[13px]"
          value={word}
          onChange={({ target }) => setWord(target.value)}
        >
          {difficulties.map((step) => (
            <option key={step.label} value={step.word}>
              {step.label}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}

export function ActionGroups({ groups }: { groups: ActionGroup[] }): ReactNode {
  return groups.map(({ label, actions, menu }) =>
    menu ? (
      <details key={label} className="w-full">
        <summary className="touch-target content-center text-[13px] text-muted">{label}</summary>
        <div className="mt-1">
          <ActionButtons actions={actions} />
        </div>
      </details>
    ) : (
      <div key={label} role="group" aria-label={label} className="flex flex-col gap-1">
        <span className="text-xs text-muted">{label}</span>
        <ActionButtons actions={actions} />
      </div>
    ),
  );
}
