import type { Answer } from "@/lib/server/table/play";
import { api } from "./api";
import type { ApiError } from "./api";

const RETRY_AFTER_MS = [300, 1000, 2500];

let queue: Promise<unknown> = Promise.resolve();

/** Lines go one at a time, so they apply in the order typed. A retry keeps its id, so it can apply only once. */
export function sendLine(path: string, line: string, selected: string[] = []): Promise<Answer> {
  // randomUUID is missing on the plain http that phones use.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("-");
  const attempt = (waits: number[]): Promise<Answer> =>
    api<Answer>("POST", path, { id, line, selected }).catch(async (error: ApiError) => {
      if (!["offline", "unavailable"].includes(error.code) || waits.length === 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, waits[0]));
      return attempt(waits.slice(1));
    });
  const sent = queue.then(() => attempt(RETRY_AFTER_MS));
  queue = sent.catch(() => null);
  return sent;
}
