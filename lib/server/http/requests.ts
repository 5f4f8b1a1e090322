import { isRefusal, refuse } from "@/lib/refusal";
import { runtime } from "../runtime";

const MAX_BODY_BYTES = 1_000_000;
/** An edit of a page carries its text as it is and as it was. */
const MAX_PAGE_BODY_BYTES = 16_000_000;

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

async function bytesOf(request: Request, most: number, refuseMore: () => never): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > most) refuseMore();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > most) refuseMore();
      chunks.push(chunk);
    }
  } catch (error) {
    if (isRefusal(error)) throw error;
    refuse("The request was cut short.");
  }
  return Buffer.concat(chunks);
}

function isForm({ headers }: Request): boolean {
  return headers.get("content-type")?.startsWith("multipart/form-data") ?? false;
}

export async function readForm(request: Request, most: number, refuseMore: () => never): Promise<FormData> {
  if (!isForm(request)) refuse("Send the files as multipart/form-data.");
  const whole = new Response(await bytesOf(request, most, refuseMore), { headers: request.headers });
  return whole.formData().catch(() => refuse("The upload was cut short, or is not a form."));
}

/** An upload has none, and is left for its route to read. */
export async function readBody(request: Request): Promise<unknown> {
  if (isForm(request)) return null;
  const most = /\/pages(?:\/\w+)?$/.test(new URL(request.url).pathname) ? MAX_PAGE_BODY_BYTES : MAX_BODY_BYTES;
  const bytes = await bytesOf(request, most, () =>
    refuse(`A request can be at most ${most / 1_000_000} MB.`, "too-large"),
  );
  if (bytes.length === 0) return {};
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return refuse(`The request's body is not JSON: ${(error as Error).message}.`);
  }
}
