/** Rulesets describe their forms as data, so that one editor serves them all. */
export type Field = {
  /** A dotted path into the value. */
  key: string;
  label: string;
  hint?: string;
  /** Shown only while a neighbouring field has one of these values. */
  when?: { key: string; is: readonly (string | boolean)[] };
} & (
  | { type: "text" | "long-text" | "number" | "toggle"; wide?: boolean }
  /** The name of a creature in the bestiary. */
  | { type: "creature" }
  /** Numbers by name, any two of which can be swapped. */
  | { type: "arrange"; options: readonly Option[] }
  /** Counts by name, bought from a purse. */
  | { type: "shop"; wares: { name: string; price: number; shelf: string; note: string }[]; purse: number }
  | { type: "choice" | "choices"; wide?: boolean; options: readonly Option[] }
  | { type: "list"; noun: string; fields: Field[]; blank: object }
  /** One that is `carried` holds the gear, which a phone edits by itself. */
  | { type: "section"; fields: Field[]; folded?: boolean; placement?: "carried" }
);

export interface Option {
  value: string;
  label: string;
  /** A heading in the list. */
  group?: string;
}

export function options(values: readonly string[], blank?: string): Option[] {
  const all = values.map((value) => ({ value, label: value }));
  return blank === undefined ? all : [{ value: "", label: blank }, ...all];
}

export function numbers(labels: Record<string, string>): Field[] {
  return Object.entries(labels).map(([key, label]) => ({ key, label, type: "number" }));
}

/** A heading over fields that belong to the same object as their neighbours. */
export function section(label: string, fields: Field[], more: { hint?: string; folded?: boolean } = {}): Field {
  return { key: label, label, type: "section", fields, ...more };
}

export function gearSection(fields: Field[], more: { hint?: string; folded?: boolean } = {}): Field {
  return { key: "Gear", label: "Gear", type: "section", placement: "carried", fields, ...more };
}

export const text = (key: string, label: string, hint?: string): Field => ({
  key,
  label,
  type: "text",
  ...(hint && { hint }),
});

export const toggle = (key: string, label: string): Field => ({ key, label, type: "toggle" });

export const choice = (key: string, label: string, values: readonly string[], blank?: string): Field => ({
  key,
  label,
  type: "choice",
  options: options(values, blank),
});

export const worded = (key: string, label: string, words: Record<string, string>): Field => ({
  key,
  label,
  type: "choice",
  options: Object.entries(words).map(([value, shown]) => ({ value, label: shown })),
});

export const list = (key: string, label: string, noun: string, blank: object, fields: Field[]): Field => ({
  key,
  label,
  type: "list",
  noun,
  blank,
  fields,
});

export const only = (field: Field, key: string, ...is: string[]): Field => ({ ...field, when: { key, is } });

export const NAME_FIELD: Field = { key: "name", label: "Name", type: "text", wide: true };

export const NOTES_FIELD: Field = { key: "notes", label: "The player's notes", type: "long-text" };
