import { ApiError, noAnswer } from "./api";

/** A request whose answer comes as lines of progress, and then a result. It has no time limit. */
export async function withProgress<Step, Result>(
  path: string,
  body: FormData | object,
  onProgress: (step: Step) => void,
  { signal, key }: { signal?: AbortSignal; key?: string } = {},
): Promise<Result> {
  let last: { progress?: Step; result?: Result; error?: ApiError } = {};
  try {
    const response = await fetch(`/api/v1${path}`, {
      method: "POST",
      headers: key ? { "Idempotency-Key": key } : {},
      body: body instanceof FormData ? body : JSON.stringify(body),
      signal,
    });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let done = false; !done;) {
      const chunk = await reader.read();
      done = chunk.done;
      const lines = (rest + (chunk.value ?? "\n")).split("\n");
      rest = lines.pop()!;
      for (const line of lines.filter(Boolean)) if ((last = JSON.parse(line)).progress) onProgress(last.progress);
    }
  } catch {
    last = {};
  }
  if (last.result) return last.result;
  throw last.error ? new ApiError(last.error.message, last.error.code, last.error.fields) : noAnswer();
}
