import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Tinypool } from "tinypool";
import { refuse } from "@/lib/refusal";
import type * as jobs from "./jobs";

type Jobs = typeof jobs;
export type JobName = keyof Jobs;

export interface Workers {
  threads: number;
  run<Name extends JobName>(name: Name, ...input: Parameters<Jobs[Name]>): Promise<Awaited<ReturnType<Jobs[Name]>>>;

  close(): Promise<void>;
}

const IDLE_MS = 10 * 60_000;

/** One core is left free for the table. */
export function usualThreads(): number {
  return Math.max(1, availableParallelism() - 1);
}

/** `root` is the package's folder. Threads start when they are first needed. */
export function workerThreads(root: string, threads = usualThreads()): Workers {
  const pool = new Tinypool({
    filename: join(root, "dist", "worker.js"),
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
  });
  return {
    threads,
    async run(name, ...input) {
      const { value, refusal } = await pool.run({ name, input });
      return refusal ? refuse(refusal.message, refusal.code) : value;
    },
    close: () => pool.destroy(),
  };
}

/** A flag that a job on another thread can read. Ending the thread instead would give the next job a cold start. */
export function flagFor(signal: AbortSignal): Int32Array {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const raise = (): void => void Atomics.store(flag, 0, 1);
  if (signal.aborted) raise();
  signal.addEventListener("abort", raise);
  return flag;
}

/** For a command that has nothing else to do meanwhile. */
export const thisThread: Workers = {
  threads: 1,
  run: async (name, ...input) => Reflect.apply((await import("./jobs"))[name], null, input),

  close: async () => {},
};
