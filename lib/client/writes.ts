import { useSyncExternalStore } from "react";
import { isSame } from "@/lib/json";
import { api, type ApiError, isUnanswered, type Method } from "./api";

/** A request that stores something. Its id makes it safe to send any number of times. */
export interface Write {
  id: string;
  method: Method;
  path: string;
  body?: object | undefined;
}

const RETRY_AFTER_MS = [300, 1000, 2500];
/** Any later, the same press is more likely a new deed than a second try. */
const SAME_PRESS_MS = 60_000;

/** `randomUUID` is missing on the plain http that phones use. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36).padStart(7, "0")).join("");
}

export function newWrite(method: Method, path: string, body?: object): Write {
  return { id: randomId(), method, path, body };
}

export function isCommand({ path }: Write): boolean {
  return path.endsWith("/commands");
}

let commands: Promise<unknown> = Promise.resolve();

/** Commands go one at a time, so that they apply in the order in which they were made. */
export function sendWrite<Answer>(write: Write, waits: number[] = [], timeoutMs?: number): Promise<Answer> {
  const { id, method, path, body } = write;
  const attempt = (tries: number): Promise<Answer> =>
    (isCommand(write)
      ? api<Answer>(method, path, { id, ...body })
      : api<Answer>(method, path, body, { key: id, timeoutMs })
    ).catch(async (error: ApiError) => {
      if (!isUnanswered(error) || tries === waits.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, waits[tries]));
      return attempt(tries + 1);
    });
  if (!isCommand(write)) return attempt(0);
  const sent = commands.then(() => attempt(0));
  commands = sent.catch(() => null);
  return sent;
}

/** Buttons' writes that have no answer yet, by id. `lostAt` is when the last try gave up. */
const unanswered = new Map<string, { write: Write; lostAt: number | null }>();
const listeners = new Set<() => void>();

function note(write: Write, lostAt: number | null | "settled"): void {
  if (lostAt === "settled") unanswered.delete(write.id);
  else unanswered.set(write.id, { write, lostAt });
  for (const listener of listeners) listener();
}

/**
 * The write for a press of a button. While the same press has no answer it is that one again, so it cannot apply
 * twice. With `repeatable`, a press that is still on its way does not count, as when a key is hit twice on purpose.
 */
export function writeFor(method: Method, path: string, body?: object, repeatable = false): Write {
  const fresh = newWrite(method, path, body);
  const earlier = [...unanswered.values()].find(
    ({ write, lostAt }) =>
      isSame(write, { ...fresh, id: write.id }) &&
      (lostAt === null ? !repeatable : Date.now() - lostAt < SAME_PRESS_MS),
  );
  return earlier?.write ?? fresh;
}

/** Sends a button's write, and tries a few more times if no answer comes. */
export async function press<Answer>(write: Write, timeoutMs?: number): Promise<Answer> {
  note(write, null);
  try {
    const answer = await sendWrite<Answer>(write, RETRY_AFTER_MS, timeoutMs);
    note(write, "settled");
    return answer;
  } catch (error) {
    note(write, isUnanswered(error as ApiError) ? Date.now() : "settled");
    throw error;
  }
}

export function giveUp(write: Write): void {
  if (unanswered.get(write.id)?.lostAt) note(write, "settled");
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** How many presses are on their way, or were lost and can be tried again. */
export function usePresses(state: "sending" | "lost"): number {
  const count = (): number =>
    [...unanswered.values()].filter(({ lostAt }) => (lostAt === null) === (state === "sending")).length;
  return useSyncExternalStore(subscribe, count, () => 0);
}
