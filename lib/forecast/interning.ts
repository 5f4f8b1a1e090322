import { mapped } from "@/lib/mapped";

/** V8 keeps one copy of each property name, and compares two of those by address alone. */
export function internedText(text: string): string {
  return Object.keys({ [text]: 0 })[0]!;
}

/**
 * A copy in which all the short text is interned. The engine finds everything by id, and an id that has crossed from
 * another thread is otherwise compared letter by letter, which takes most of a forecast's time.
 */
export function interned<T>(value: T): T {
  if (typeof value === "string") return (value.length <= 40 ? internedText(value) : value) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return mapped(value, interned) as T;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, interned(each)])) as T;
}
