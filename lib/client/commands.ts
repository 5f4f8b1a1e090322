import type { Answer } from "@/lib/server/table/play";
import { api } from "./api";
import type { ApiError } from "./api";

const RETRY_AFTER_MS = [300, 1000, 2500];

let queue: Promise<unknown> = Promise.resolve();

/** No answer came, so it may or may not have applied. Sending it again is safe, since it keeps its id. */
export function isUnanswered({ code }: ApiError): boolean {
  return code === "offline" || code === "unavailable";
}

/** Gives a command its id, and returns the way to send it. Commands go one at a time, so they apply in the order made. */
export function prepareCommand(method: "POST" | "PATCH", path: string, body: object): () => Promise<Answer> {
  // randomUUID is missing on the plain http that phones use.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("-");
  const attempt = (waits: number[]): Promise<Answer> =>
    api<Answer>(method, path, { id, ...body }).catch(async (error: ApiError) => {
      if (!isUnanswered(error) || waits.length === 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, waits[0]));
      return attempt(waits.slice(1));
    });
  return () => {
    const sent = queue.then(() => attempt(RETRY_AFTER_MS));
    queue = sent.catch(() => null);
    return sent;
  };
}
