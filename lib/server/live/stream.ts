import { isRefusal } from "@/lib/refusal";
import { RECHECK } from "./bus";
import type { Claim } from "../database/locking";
import { runtime } from "../runtime";
import { currentSnapshot, recentRevision } from "../play/snapshot";
import type { Snapshot } from "../play/snapshot";

const BEAT_MS = 5000;
/** A reader that has stopped reading is dropped, and catches up when it reconnects. */
const MOST_QUEUED = 50;

export interface Watcher {
  claim: Claim;
  /** Refuses when the viewer may no longer watch. */
  view(snapshot: Snapshot): object;
  /** For access that the snapshot cannot tell. */
  recheck?(): Promise<unknown>;
}

/** Server-sent events: the whole view at once and whenever it differs, and a beat in between. */
export async function streamView({ claim, view, recheck }: Watcher, signal: AbortSignal): Promise<Response> {
  let shown = await currentSnapshot(claim);
  let last = JSON.stringify(view(shown));
  let stop = (): void => {};

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      let open = true;
      const send = (event: string, data: string): void => {
        if (open) controller.enqueue(Buffer.from(`event: ${event}\ndata: ${data}\n\n`));
      };
      const close = (): void => {
        if (open) controller.close();
        stop();
      };

      const refresh = async (revision: number | undefined, beat: boolean): Promise<void> => {
        if (revision === RECHECK || beat) await recheck?.();
        const snapshot = await currentSnapshot(
          claim,
          beat ? await recentRevision(claim.campaignId) : revision || undefined,
        );
        // Who is connected is in no snapshot, so a view can change without one.
        const next =
          snapshot === shown && (revision || (beat && !recheck)) ? last : JSON.stringify(view((shown = snapshot)));
        // An unchanged view is not sent, since even that would tell players that something happened.
        if (next !== last) send("view", (last = next));
        if (beat) send("beat", "{}");
        if ((controller.desiredSize ?? 0) < -MOST_QUEUED) close();
      };
      let queue = Promise.resolve();
      const enqueue = (revision: number | undefined, beat = false): void => {
        queue = queue
          .then(() => (open ? refresh(revision, beat) : undefined))
          .catch((error: unknown) => {
            if (isRefusal(error)) send("closed", JSON.stringify({ message: error.message }));
            close();
          });
      };

      const unsubscribe = runtime().bus.subscribe(claim.campaignId, enqueue);
      const beats = setInterval(() => enqueue(undefined, true), BEAT_MS);
      stop = () => {
        open = false;
        unsubscribe();
        clearInterval(beats);
      };
      signal.addEventListener("abort", close);
      send("view", last);
      // Something may have changed between the first view and the subscription.
      enqueue(undefined);
    },
    cancel: () => stop(),
  });
  return new Response(body, {
    headers: {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
