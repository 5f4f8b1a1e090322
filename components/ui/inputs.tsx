"use client";

import { useId, useState } from "react";
import type { ComponentProps, ReactNode } from "react";
import { classes } from "./classes";

const BOX =
  "touch-target min-w-0 rounded-lg border border-line bg-raised px-3 aria-invalid:border-bad pointer-coarse:text-base";

export function Input({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <input autoComplete="off" className={classes(BOX, "h-9", className ?? "w-full")} {...rest} />;
}

export function TextArea({ className, ...rest }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea rows={2} className={classes(BOX, "field-sizing-content min-h-14 w-full py-1.5", className)} {...rest} />
  );
}

export function Select({ className, ...rest }: ComponentProps<"select">): ReactNode {
  return <select className={classes(BOX, "h-9 px-2", className ?? "w-full")} {...rest} />;
}

export function Checkbox({ label, ...rest }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <label className="touch-target inline-flex min-h-9 cursor-pointer items-center gap-2 text-sm">
      <input type="checkbox" className="size-4 shrink-0" {...rest} />
      {label}
    </label>
  );
}

/** What is not a number is passed on as the text it is, so that the server can say what is wrong with it. */
export type Numeric = number | string | null;

function numeric(text: string): Numeric {
  const typed = text.trim().replace(/^[−–]/, "-");
  return typed === "" ? null : /^[+-]?\d+(?:\.\d+)?$/.test(typed) ? Number(typed) : text;
}

export function NumberInput({
  value,
  onValue,
  ...rest
}: Omit<ComponentProps<"input">, "value"> & { value: Numeric; onValue: (value: Numeric) => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const shown = numeric(typed) === value ? typed : String(value ?? "");
  return (
    <Input
      value={shown}
      onChange={({ target }) => (setTyped(target.value), onValue(numeric(target.value)))}
      {...rest}
    />
  );
}

interface LabelledProps {
  label: string;
  hint?: string | undefined;
  problem?: string | undefined;
  className?: string | undefined;
  children: (control: { id: string; "aria-invalid": boolean; "aria-describedby": string }) => ReactNode;
}

export function Labelled({ label, hint, problem, className, children }: LabelledProps): ReactNode {
  const id = useId();
  return (
    <div className={classes("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="text-xs font-medium text-muted">
        {label}
      </label>
      {children({ id, "aria-invalid": problem !== undefined, "aria-describedby": `${id}-note` })}
      <span id={`${id}-note`} className={classes("text-xs empty:hidden", problem ? "text-bad" : "text-muted")}>
        {problem ?? hint}
      </span>
    </div>
  );
}
