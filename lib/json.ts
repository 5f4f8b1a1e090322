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
