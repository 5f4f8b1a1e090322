import type { FieldProblems } from "@/lib/refusal";

const TIMEOUT_MS = 10_000;
/** For the few requests that go through everything a referee has. */
export const LONG_MS = 600_000;

export class ApiError extends Error {
  constructor(
    message: string,
    /** The server's code, or "offline" when it gave no answer. */
    readonly code: string,
    readonly fields: FieldProblems = {},
    /** When an edit clashes with another: what is stored now. */
    readonly current?: object,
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

/** No answer came, so a write may or may not have applied. */
export function isUnanswered({ code }: { code: string }): boolean {
  return code === "offline" || code === "unavailable";
}

export type Method = "GET" | "POST" | "PATCH" | "DELETE";

/** One request. For anything that stores, see `writes.ts`, which makes it safe to repeat. */
export async function api<T = unknown>(
  method: Method,
  path: string,
  body?: unknown,
  { timeoutMs = TIMEOUT_MS, key }: { timeoutMs?: number; key?: string } = {},
): Promise<T> {
  let response: Response;
  let answer: { error?: ApiError };
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      signal: AbortSignal.timeout(timeoutMs),
      headers: {
        ...(body !== undefined && !(body instanceof FormData) && { "Content-Type": "application/json" }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw noAnswer();
  }
  if (response.ok) return answer as T;
  const { message = response.statusText, code = "fault", fields, current } = answer.error ?? {};
  throw new ApiError(message, code, fields, current);
}
