"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import type { Field } from "@/lib/rules/engine/forms";
import { Button } from "./button";
import { classes } from "./classes";
import { NumberInput } from "./inputs";
import type { Numeric } from "./inputs";

interface Props<Type, Value> {
  field: Field & { type: Type };
  value: Record<string, Value>;
  onChange: (value: Record<string, Value>) => void;
}

export function Arrange({ field, value, onChange }: Props<"arrange", Numeric>): ReactNode {
  const [held, setHeld] = useState<string | null>(null);
  const pick = (key: string): void => {
    if (held !== null) onChange({ ...value, [held]: value[key] ?? null, [key]: value[held] ?? null });
    setHeld(held === null ? key : null);
  };
  return (
    <div role="group" aria-label={field.label} className="col-span-full grid grid-cols-3 gap-2 sm:grid-cols-6">
      {field.options.map(({ value: key, label }) => (
        <div key={key} className="flex flex-col gap-1 text-center">
          <span className="text-xs font-medium text-muted">{label}</span>
          <NumberInput
            aria-label={key}
            inputMode="numeric"
            className="h-12! w-full text-center text-xl! font-bold"
            value={value[key] ?? null}
            onValue={(typed) => onChange({ ...value, [key]: typed })}
          />
          <Button size="small" aria-label={`Swap ${key}`} aria-pressed={held === key} onClick={() => pick(key)}>
            {held === null || held === key ? "Swap" : "With this"}
          </Button>
        </div>
      ))}
    </div>
  );
}

export function Shop({ field: { wares, purse, label }, value, onChange }: Props<"shop", number>): ReactNode {
  const left = wares.reduce((coins, { name, price }) => coins - price * (value[name] ?? 0), purse);
  return (
    <div role="group" aria-label={label} data-repeats className="col-span-full flex flex-col gap-2">
      <p className={classes("sticky -top-1 z-10 bg-panel py-1 font-semibold", left < 0 && "text-bad")}>
        {left} gp left
      </p>
      {[...new Set(wares.map(({ shelf }) => shelf))].map((shelf, index) => (
        <details key={shelf} open={index < 3}>
          <summary className="touch-target content-center text-sm font-semibold">{shelf}</summary>
          <div className="mt-1 grid grid-cols-2 gap-1.5">
            {wares
              .filter((ware) => ware.shelf === shelf)
              .map(({ name, price, note }) => {
                const count = value[name] ?? 0;
                return (
                  <span key={name} className="flex">
                    <Button
                      size="small"
                      className="min-w-0 flex-1 flex-wrap justify-start! gap-y-0! text-left"
                      aria-label={`Buy ${name}`}
                      aria-pressed={count > 0}
                      disabled={price > left}
                      onClick={() => onChange({ ...value, [name]: count + 1 })}
                    >
                      {count > 0 && `${count} × `}
                      {name}{" "}
                      <span className="font-normal text-muted">
                        {price} gp{note && ` · ${note}`}
                      </span>
                    </Button>
                    <Button
                      size="small"
                      look="quiet"
                      className={count > 0 ? undefined : "invisible"}
                      aria-label={`Put back ${name}`}
                      onClick={() => onChange({ ...value, [name]: count - 1 })}
                    >
                      −
                    </Button>
                  </span>
                );
              })}
          </div>
        </details>
      ))}
    </div>
  );
}
