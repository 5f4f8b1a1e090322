import { isFields } from "@/lib/json";
import type { FieldProblems } from "@/lib/refusal";
import type { SheetPatch } from "@/lib/rules/fight/sheets";

const TIMEOUT_MS = 10_000;
/** For the few requests that go through everything a referee has. */
export const LONG_MS = 600_000;

export class ApiError extends Error {
  constructor(
    message: string,
    /** The server's code, or "offline" when it gave no answer. */
    readonly code: string,
    readonly fields: FieldProblems = {},
  ) {
    super(message);
  }
}

export function noAnswer(): ApiError {
  return new ApiError(
    "Tableside is not answering. Check that it is running, and that this device is on its network.",
    "offline",
  );
}

/** For what is worked out from a form. The form marks its own faults, and their paths mean nothing to a reader. */
export function waitingOn({ message, fields }: ApiError, what: string): string {
  const faults = Object.keys(fields).length;
  return faults === 0 ? message : `${what} is waiting for the marked ${faults > 1 ? "fields" : "field"}.`;
}

export async function api<T = unknown>(
  method: "GET" | "POST" | "PATCH" | "DELETE",
  path: string,
  body?: unknown,
  timeoutMs = TIMEOUT_MS,
): Promise<T> {
  const sent =
    body === undefined ? {} : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response: Response;
  let answer: { error?: Pick<ApiError, "message" | "code" | "fields"> };
  try {
    response = await fetch(`/api/v1${path}`, { method, signal: AbortSignal.timeout(timeoutMs), ...sent });
    answer = await response.json();
  } catch {
    throw noAnswer();
  }
  if (response.ok) return answer as T;
  throw new ApiError(answer.error?.message ?? response.statusText, answer.error?.code ?? "fault", answer.error?.fields);
}

/** Only what differs, so that a form cannot overwrite fields which it did not touch. */
export function changedFields(before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (!isFields(before) || !isFields(after)) return after;
  return Object.fromEntries(Object.entries(after).map(([key, value]) => [key, changedFields(before[key], value)]));
}

/** A sheet's changed fields, with what they held, so that the server can tell if someone else got there first. */
export function sheetPatch(before: object, after: object): SheetPatch {
  return { sheet: changedFields(before, after) ?? {}, was: changedFields(after, before) ?? {} };
}
