import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { POST as command } from "@/app/api/v1/campaigns/[campaign]/commands/route";
import { GET as stream } from "@/app/api/v1/campaigns/[campaign]/stream/route";
import { POST as seatCommand } from "@/app/api/v1/seat/commands/route";
import { POST as presence } from "@/app/api/v1/seat/presence/route";
import { GET as seatStream } from "@/app/api/v1/seat/stream/route";
import type { Handler } from "@/lib/server/http/handlers";

/** The routes that every table uses every second. Next.js's router would cost more than their own work. */
const ROUTES: [RegExp, Handler][] = [
  [/^POST \/api\/v1\/campaigns\/(?<campaign>\w+)\/commands$/, command],
  [/^GET \/api\/v1\/campaigns\/(?<campaign>\w+)\/stream$/, stream],
  [/^POST \/api\/v1\/seat\/commands$/, seatCommand],
  [/^POST \/api\/v1\/seat\/presence$/, presence],
  [/^GET \/api\/v1\/seat\/stream$/, seatStream],
];

/** False if the request is for any other route. */
export function takeFastLane(request: IncomingMessage, response: ServerResponse): boolean {
  for (const [pattern, handler] of ROUTES) {
    const match = pattern.exec(`${request.method} ${request.url}`);
    if (!match) continue;
    answer(handler, { ...match.groups }, request, response).catch(() => response.destroy());
    return true;
  }
  return false;
}

async function answer(
  handler: Handler,
  params: Record<string, string>,
  asked: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method, headers, url } = asked;
  const body = method === "POST" && { body: asked, duplex: "half" };
  const request = new Request(`http://localhost${url}`, { method, headers, ...body } as RequestInit);
  const answered = await handler(request, { params: Promise.resolve(params) });
  response.writeHead(answered.status, Object.fromEntries(answered.headers));
  if (method === "GET") await pipeline(Readable.fromWeb(answered.body as never), response);
  else response.end(await answered.text());
}
