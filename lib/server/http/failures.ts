import { isRefusal } from "@/lib/refusal";
import type { FieldProblems, RefusalCode } from "@/lib/refusal";

const STATUSES: Record<RefusalCode, number> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  "not-found": 404,
  stale: 409,
  conflict: 409,
  "too-large": 413,
  "too-many": 429,
  unavailable: 503,
};

export interface Failure {
  status: number;
  error: { code: string; message: string; fields: FieldProblems; current?: object | undefined };
}

export function failureOf(error: unknown): Failure {
  if (isRefusal(error)) {
    const { code, message, fields, current } = error;
    return { status: STATUSES[code], error: { code, message, fields, current } };
  }
  const words = error instanceof Error ? `${error.message} ${(error as NodeJS.ErrnoException).code ?? ""}` : "";
  const [status, message] = /no space left|ENOSPC|53100/i.test(words)
    ? [507, "The disk is full, so that was not saved."]
    : /ECONNRE|ETIMEDOUT|P1001|P1017|P2028|reach database|connect|terminat|shutting down|starting up/i.test(words)
      ? [503, "The database cannot be reached just now."]
      : [500, "Tableside hit a fault of its own. The details are in its terminal."];
  console.error(status === 500 ? error : `${message} (${words.trim().split("\n").at(-1)})`);
  return { status, error: { code: status === 500 ? "fault" : "unavailable", message, fields: {} } };
}
