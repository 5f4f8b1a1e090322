"use client";

import { createContext, useContext, useRef } from "react";
import type { ComponentType, ReactNode } from "react";
import type { FieldProblems } from "@/lib/refusal";
import type { Field, Option } from "@/lib/rules/engine/forms";
import { Button } from "./button";
import { Checkbox, Input, Labelled, NumberInput, Select, TextArea } from "./inputs";
import type { Numeric } from "./inputs";
import { Arrange, Shop } from "./pickers";

/** Draws a field that names a creature. Only the referee's screens provide one, so phones need not load it. */
export const CreatureControl = createContext<ComponentType<{
  id: string;
  value: string;
  onChange: (name: string) => void;
}> | null>(null);

type Values = Record<string, unknown>;

interface Props<Value> {
  fields: Field[];
  value: Value;
  onChange: (value: Value) => void;
  problems?: FieldProblems | undefined;
  /** Where `value` stands in the request, which is how the server names its problems. */
  path?: string;
}

/** Draws a form from its description. */
export function Fields<Value extends object>({
  fields,
  value,
  onChange,
  problems = {},
  path = "",
}: Props<Value>): ReactNode {
  const shown = fields.filter(({ when }) => !when || when.is.includes(read(value, when.key) as string));
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] items-start gap-3">
      {shown.map((field) =>
        field.type === "section" ? (
          <Section
            key={field.key}
            field={field}
            faulty={field.fields.some(({ key }) => problemAt(problems, path + key))}
          >
            <Fields fields={field.fields} {...{ value, onChange, problems, path }} />
          </Section>
        ) : (
          <Control
            key={field.key + field.label}
            field={field}
            value={read(value, field.key)}
            onChange={(changed) => onChange(written(value, field.key, changed) as Value)}
            problems={problems}
            path={path + field.key}
          />
        ),
      )}
    </div>
  );
}

function Section({
  field,
  faulty,
  children,
}: {
  field: Field & { type: "section" };
  faulty: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details
      open={!field.folded}
      ref={(details) => void (faulty && details && (details.open = true))}
      className="col-span-full border-t border-line pt-2"
    >
      <summary className="touch-target content-center text-sm font-semibold">{field.label}</summary>
      {field.hint && <p className="mt-1 text-xs text-muted">{field.hint}</p>}
      <div className="mt-2">{children}</div>
    </details>
  );
}

interface ControlProps {
  field: Exclude<Field, { type: "section" }>;
  value: unknown;
  onChange: (value: unknown) => void;
  problems: FieldProblems;
  path: string;
}

function Control({ field, value, onChange, problems, path }: ControlProps): ReactNode {
  const { label, hint } = field;
  const CreaturePicker = useContext(CreatureControl);
  const problem = problemAt(problems, path);
  if (field.type === "list")
    return <List field={field} items={(value ?? []) as Values[]} {...{ onChange, problems, path }} />;
  if (field.type === "arrange")
    return <Arrange field={field} value={value as Record<string, Numeric>} onChange={onChange} />;
  if (field.type === "shop") return <Shop field={field} value={value as Record<string, number>} onChange={onChange} />;
  if (field.type === "toggle") {
    return (
      <div className="self-end">
        <Checkbox label={label} checked={value === true} onChange={({ target }) => onChange(target.checked)} />
      </div>
    );
  }
  if (field.type === "choices") {
    const chosen = (value ?? []) as string[];
    const toggled = (option: string): string[] =>
      chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option];
    return (
      <fieldset className="col-span-full">
        <legend className="mb-1 text-xs font-medium text-muted">
          {label}
          {hint && ` · ${hint}`}
        </legend>
        <div className="flex flex-wrap gap-1.5">
          {field.options.map((option) => (
            <Button
              key={option.value}
              size="small"
              aria-pressed={chosen.includes(option.value)}
              onClick={() => onChange(toggled(option.value))}
            >
              {chosen.includes(option.value) && "✓ "}
              {option.label}
            </Button>
          ))}
        </div>
        {problem && <p className="mt-1 text-xs text-bad">{problem}</p>}
      </fieldset>
    );
  }

  const span = field.type === "long-text" ? "col-span-full" : "wide" in field && field.wide ? "col-span-2" : undefined;
  const text = {
    value: String(value ?? ""),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <Labelled {...{ label, hint, problem }} className={span}>
      {(control) => {
        if (field.type === "number")
          return <NumberInput {...control} value={(value ?? null) as Numeric} onValue={onChange} />;
        if (field.type === "creature" && CreaturePicker)
          return <CreaturePicker {...control} value={text.value} onChange={onChange} />;
        if (field.type === "long-text") return <TextArea {...control} {...text} />;
        if (field.type !== "choice")
          return <Input {...control} {...text} data-focus={path.endsWith("name") || undefined} />;
        return (
          <Select {...control} {...text}>
            <Options options={field.options} />
          </Select>
        );
      }}
    </Labelled>
  );
}

function Options({ options }: { options: readonly Option[] }): ReactNode {
  return [...new Set(options.map(({ group }) => group))].map((heading) => {
    const within = options
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
    return heading ? (
      <optgroup key={heading} label={heading}>
        {within}
      </optgroup>
    ) : (
      within
    );
  });
}

function List({
  field,
  items,
  onChange,
  problems,
  path,
}: Omit<ControlProps, "field" | "value"> & { field: Field & { type: "list" }; items: Values[] }): ReactNode {
  const added = useRef<number | null>(null);
  const focusIfAdded = (row: HTMLElement | null, index: number): void => {
    if (!row || added.current !== index) return;
    added.current = null;
    row.querySelector<HTMLElement>("input, select, textarea")?.focus();
  };
  return (
    <fieldset className="col-span-full flex min-w-0 flex-col items-start gap-2">
      <legend className={items.length > 0 ? "mb-1.5 text-sm font-semibold" : "sr-only"}>{field.label}</legend>
      {items.map((item, index) => (
        <div
          key={index}
          ref={(row) => focusIfAdded(row, index)}
          className="flex w-full items-start gap-1 rounded-xl border border-line p-3 pr-1"
        >
          <div className="min-w-0 flex-1">
            <Fields
              fields={field.fields}
              value={item}
              onChange={(changed) => onChange(items.with(index, changed))}
              problems={problems}
              path={`${path}.${index}.`}
            />
          </div>
          <Button
            look="quiet"
            size="small"
            aria-label={`Remove ${field.noun} ${index + 1}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            ✕
          </Button>
        </div>
      ))}
      <Button size="small" onClick={() => ((added.current = items.length), onChange([...items, field.blank]))}>
        + Add {field.noun}
      </Button>
      {problems[path] && <p className="text-xs text-bad">{problems[path]}</p>}
    </fieldset>
  );
}

export function problemAt(problems: FieldProblems, path: string): string | undefined {
  return problems[path] ?? Object.entries(problems).find(([key]) => key.startsWith(`${path}.`))?.[1];
}

function read(values: object, key: string): unknown {
  return key.split(".").reduce<unknown>((value, part) => (value as Values | undefined)?.[part], values);
}

function written(values: object | undefined, key: string, value: unknown): object {
  const [first = "", ...rest] = key.split(".");
  return {
    ...values,
    [first]:
      rest.length > 0 ? written((values as Values | undefined)?.[first] as object, rest.join("."), value) : value,
  };
}
