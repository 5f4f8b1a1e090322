export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays the fields that a form changed over the stored value. Objects merge, and anything else replaces. */
export function merged(base: unknown, patch: unknown): unknown {
  if (!isFields(base) || !isFields(patch)) return patch === undefined ? base : patch;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(patch).map(([key, value]) => [key, merged(base[key], value)])),
  };
}

/** Undefined when it is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Compares plain data. A field that is undefined counts as missing. */
export function isSame(a: unknown, b: unknown): boolean {
  return hasSameParts(a, b, isSame);
}

export function keysOfBoth(a: object, b: object): string[] {
  return [...Object.keys(a), ...Object.keys(b).filter((key) => !Object.hasOwn(a, key))];
}

/** The fields of `after` that differ from `before`, or undefined if none does. Lists come whole. */
export function changedFields(before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return undefined;
  if (!isFields(before) || !isFields(after)) return after;
  const changes = Object.entries(after).map(([key, value]) => [key, changedFields(before[key], value)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}

/** The same but for spaces at the ends of text, which are never stored. */
export function isAlike(a: unknown, b: unknown): boolean {
  return typeof a === "string" && typeof b === "string" ? a.trim() === b.trim() : hasSameParts(a, b, isAlike);
}

function hasSameParts(a: unknown, b: unknown, isEqual: (a: unknown, b: unknown) => boolean): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  return isFields(a) && isFields(b) && keysOfBoth(a, b).every((key) => isEqual(a[key], b[key]));
}

export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
