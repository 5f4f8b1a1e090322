// Long work is done in slices that end on time, so that one referee's forecast never keeps a thread from another's.

/** Does the items from `from` up to `to`, or fewer if `mostMs` pass. It does at least one. */
export type SliceJob<Result> = (from: number, to: number, mostMs: number) => Promise<Result> | Result;

/** The first is short, so that the first figures come soon. */
const SLICE_MS = { first: 100, usual: 300 };
const FIRST_ITEMS = 100;

export function eachInSlice(from: number, to: number, mostMs: number, work: (item: number) => void): number {
  const end = Date.now() + mostMs;
  let item = from;
  while (item < to && (item === from || Date.now() < end)) work(item++);
  return item - from;
}

export interface Slicing<Result> {
  /** How many slices can run at once. */
  threads?: number;
  tell?: ((sofar: Result) => void) | undefined;
}

/** Each item has its own dice, so the sum is the same however the work was cut. `count` says how many a result holds. */
export async function inSlices<Result extends { count: number }>(
  job: SliceJob<Result>,
  [start, end]: [from: number, to: number],
  add: (a: Result, b: Result) => Result,
  { threads = 1, tell }: Slicing<Result> = {},
): Promise<Result> {
  let [dealt, sum] = [start, undefined as Result | undefined];
  const share = Math.max(FIRST_ITEMS, Math.ceil((end - start) / threads / 4));
  const work = async (): Promise<void> => {
    while (dealt < end) {
      let from = dealt;
      const to = (dealt = Math.min(end, from + (tell && from === start ? FIRST_ITEMS : share)));
      while (from < to) {
        const part = await job(from, to, from === start ? SLICE_MS.first : SLICE_MS.usual);
        from += part.count;
        sum = sum ? add(sum, part) : part;
        if (sum.count < end - start) tell?.(sum);
      }
    }
  };
  await Promise.all(Array.from({ length: threads }, work));
  return sum!;
}

/** Two records of counts, or of lists of counts, added place by place. */
export function added<Counts>(a: Counts, b: Counts): Counts {
  if (typeof a === "number") return (a + (b as number)) as Counts;
  if (Array.isArray(a)) return a.map((each, index) => added(each, (b as unknown[])[index])) as Counts;
  return Object.fromEntries(
    Object.entries(a as object).map(([key, each]) => [key, added(each, (b as Record<string, unknown>)[key])]),
  ) as Counts;
}
