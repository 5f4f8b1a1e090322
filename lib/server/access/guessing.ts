import { refuse } from "@/lib/refusal";
import { runtime } from "../runtime";

const WRONG_CODES_A_MINUTE = 20;
const MINUTE = 60_000;

/** The server sets this header itself, from the socket or from a trusted proxy. */
function peerOf(headers: Headers): string {
  return headers.get("x-forwarded-for") ?? "";
}

export function refuseIfGuessing(headers: Headers): void {
  const { wrongCodes } = runtime();
  for (const [peer, times] of wrongCodes) {
    while (times[0] !== undefined && times[0] < Date.now() - MINUTE) times.shift();
    if (times.length === 0) wrongCodes.delete(peer);
  }
  if ((wrongCodes.get(peerOf(headers))?.length ?? 0) >= WRONG_CODES_A_MINUTE)
    refuse("Too many wrong codes. Wait a minute and try again.", "too-many");
}

/** Returns a way to take the count back. */
export function countWrongCode(headers: Headers): () => void {
  const { wrongCodes } = runtime();
  const times = wrongCodes.get(peerOf(headers)) ?? [];
  wrongCodes.set(peerOf(headers), times);
  times.push(Date.now());
  return () => void times.pop();
}
