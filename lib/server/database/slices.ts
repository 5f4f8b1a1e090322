import { setTimeout } from "node:timers/promises";

const SLICE_MS = 15;
const [FIRST_SIZE, LARGEST_SIZE] = [8, 500];

/** Cuts long work into slices of about 15 ms, and lets other requests in between them. */
export class Slices {
  /** How many items the next slice should have. */
  size = FIRST_SIZE;

  async run<Result>(work: () => Promise<Result> | Result): Promise<Result> {
    const start = performance.now();
    const result = await work();
    const fitting = Math.ceil((this.size * SLICE_MS) / (performance.now() - start + 1));
    this.size = Math.min(fitting, 2 * this.size, LARGEST_SIZE);
    await setTimeout(1);
    return result;
  }
}

export async function* inSlices<Item, Result>(
  items: Item[],
  work: (slice: Item[]) => Promise<Result> | Result,
): AsyncGenerator<Result> {
  const slices = new Slices();
  for (let from = 0; from < items.length;) {
    const slice = items.slice(from, (from += slices.size));
    yield await slices.run(() => work(slice));
  }
}

export async function eachSlice<Item>(items: Item[], work: (slice: Item[]) => unknown): Promise<void> {
  for await (const done of inSlices(items, work)) void done;
}
