import { refuse } from "@/lib/refusal";
import type { Id } from "@/lib/rules/engine/state";
import { runtime } from "../runtime";

/** Far above what a player does, and low enough that one phone can neither slow a server nor fill it. */
export const SEAT_LIMITS = {
  streams: 8,
  requestsAtOnce: 600,
  requestsASecond: 20,
  sheetBytes: 200_000,
  bytesADay: 20_000_000,
};

const DAY_MS = 86_400_000;

export interface SeatUse {
  /** Oldest first. */
  streams: Set<AbortController>;
  requests: { count: number; at: number };
  stored: { bytes: number; since: number };
}

function usageOf(id: Id): SeatUse {
  const { seatUse } = runtime();
  const now = Date.now();
  const use = seatUse.get(id) ?? {
    streams: new Set(),
    requests: { count: 0, at: now },
    stored: { bytes: 0, since: now },
  };
  seatUse.set(id, use);
  return use;
}

export function countRequest(seatId: Id): void {
  const use = usageOf(seatId);
  const at = Date.now();
  const forgiven = (Math.max(0, at - use.requests.at) / 1000) * SEAT_LIMITS.requestsASecond;
  const count = Math.max(0, use.requests.count - forgiven) + 1;
  if (count > SEAT_LIMITS.requestsAtOnce) refuse("This phone is asking too often. Wait a moment.", "too-many");
  use.requests = { count, at };
}

/** The signal ends the stream. One too many ends the oldest, which is most likely a tab that was left behind. */
export function countStream(seatId: Id, left: AbortSignal): AbortSignal {
  const { streams } = usageOf(seatId);
  const stream = new AbortController();
  stream.signal.addEventListener("abort", () => streams.delete(stream));
  left.addEventListener("abort", () => stream.abort());
  if (streams.add(stream).size > SEAT_LIMITS.streams) streams.values().next().value!.abort();
  return stream.signal;
}

/** Counted for the player's character, since a phone can take a new seat. */
export function countStored(characterId: Id, bytes: number): void {
  const use = usageOf(characterId);
  if (Date.now() - use.stored.since > DAY_MS) use.stored = { bytes: 0, since: Date.now() };
  if (use.stored.bytes + bytes > SEAT_LIMITS.bytesADay)
    refuse(
      `A phone can add ${SEAT_LIMITS.bytesADay / 1_000_000} MB a day to the campaign. Ask the referee to make this change.`,
      "too-large",
    );
  use.stored.bytes += bytes;
}

/** A sheet that the referee has made larger than the limit can still be played. */
export function checkSheetSize(before: object | undefined, after: object): void {
  const size = (sheet = {}): number => Buffer.byteLength(JSON.stringify(sheet));
  if (after !== before && size(after) > SEAT_LIMITS.sheetBytes && size(before) <= SEAT_LIMITS.sheetBytes)
    refuse(
      `A phone can make a sheet of at most ${SEAT_LIMITS.sheetBytes / 1000} kB. Shorten its longest text.`,
      "too-large",
    );
}
