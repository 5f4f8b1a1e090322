import { failureOf } from "./failures";

/** Long work as lines of JSON: any number of `{progress}`, and then `{result}` or `{error}`. `left` aborts if the reader goes. */
export function progressively(
  work: (tell: (progress: object) => void, left: AbortSignal) => Promise<object>,
): Response {
  const reader = new AbortController();
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      const send = (line: object): void =>
        void (reader.signal.aborted || controller.enqueue(new TextEncoder().encode(`${JSON.stringify(line)}\n`)));
      void work((progress) => send({ progress }), reader.signal)
        .then(
          (result) => send({ result }),
          (error: unknown) => reader.signal.aborted || send({ error: failureOf(error).error }),
        )
        .then(() => reader.signal.aborted || controller.close());
    },
    cancel: () => reader.abort(),
  });
  return new Response(body, {
    headers: {
      "Content-Type": "application/x-ndjson",
      "Cache-Control": "no-cache, no-transform",
      "X-Accel-Buffering": "no",
    },
  });
}
