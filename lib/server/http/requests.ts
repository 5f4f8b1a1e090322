import { refuse } from "@/lib/refusal";
import { runtime } from "../runtime";

const MAX_BODY_BYTES = 1_000_000;

/** Browsers name the page behind every write. Programs name none, and carry no cookie unless they are given one. */
export function checkOrigin(headers: Headers): void {
  const origin = headers.get("origin");
  if (origin === null) return;
  const host = URL.canParse(origin) ? new URL(origin).host : null;
  const own =
    origin === runtime().address.publicUrl ||
    (host !== null && host === (headers.get("x-forwarded-host") ?? headers.get("host")));
  if (!own) refuse("That request came from another site's page.", "forbidden");
}

export async function readBody(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) refuse("A request can be at most 1 MB.", "too-large");
    chunks.push(chunk);
  }
  if (size === 0) return {};
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch (error) {
    return refuse(`The request's body is not JSON: ${(error as Error).message}.`);
  }
}
