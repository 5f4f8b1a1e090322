import { refuse } from "@/lib/refusal";
import type { Ruleset } from "@/lib/rules/engine/ruleset";
import { rulesetNamed } from "@/lib/rules/games";
import { requireDisplay } from "../access/displays";
import type { DisplayClaim } from "../access/displays";
import { requireSeat } from "../access/seats";
import type { SeatClaim } from "../access/seats";
import { requireReferee } from "../access/sign-ins";
import type { SignedIn } from "../access/sign-ins";
import type { Claim } from "../database/locking";
import { failureOf } from "./failures";
import { checkOrigin, readBody } from "./requests";
import { underKey } from "../database/receipts";
import { countRequest } from "../access/seat-limits";

export interface Call {
  request: Request;
  /** The last part of the path that varies: the id, code or token that the route is about. */
  id: string;
  query: Record<string, string>;
  body: unknown;
}

type Params = Record<string, string | undefined>;
export type Handler = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;
type Owner = { seatId?: string; ownerId?: string; refereeId?: string };
type Work<Caller> = (caller: Caller, call: Call) => unknown;

/** Every route goes through one of the functions below, which is where its access is decided. */
function handler<Caller extends Owner | null>(
  identify: (headers: Headers, params: Params) => Promise<Caller>,
  work: Work<Caller>,
): Handler {
  return async (request, context) => {
    try {
      const params = (await context.params) ?? {};
      if (Object.values(params).some((value) => value?.includes("\0")))
        refuse("There is nothing at that address.", "not-found");
      if (request.method !== "GET") checkOrigin(request.headers);
      const caller = await identify(request.headers, params);
      const query = Object.fromEntries(new URL(request.url).searchParams);
      const call = { request, id: params.id ?? "", query, body: await readBody(request) };
      const who = caller?.seatId ?? caller?.ownerId ?? caller?.refereeId ?? "anyone";
      const result = await underKey(request, who, () => work(caller, call));
      return result instanceof Response
        ? result
        : Response.json(result ?? {}, { headers: { "Cache-Control": "no-store" } });
    } catch (error) {
      const { status, ...body } = failureOf(error);
      return Response.json(body, { status });
    }
  };
}

export const forAnyone = (work: (call: Call) => unknown): Handler =>
  handler(
    async () => null,
    (_, call) => work(call),
  );
export const forReferee = (work: Work<SignedIn>): Handler => handler(requireReferee, work);
export const forSeat = (work: Work<SeatClaim>): Handler =>
  handler(async (headers) => {
    const seat = await requireSeat(headers);
    countRequest(seat.seatId);
    return seat;
  }, work);
export const forDisplay = (work: Work<DisplayClaim>): Handler => handler(requireDisplay, work);

/** The claim is checked against the campaign's owner by whichever service it is handed to. */
export const forCampaign = (work: Work<Claim>): Handler =>
  handler(
    async (headers, { campaign = "" }) => ({
      campaignId: campaign,
      ownerId: (await requireReferee(headers)).refereeId,
    }),
    work,
  );

export const forRuleset = (work: Work<{ ownerId: string; rules: Ruleset }>): Handler =>
  handler(
    async (headers, { ruleset = "" }) => ({
      ownerId: (await requireReferee(headers)).refereeId,
      rules: rulesetNamed(ruleset),
    }),
    work,
  );

/** Relative, so that it holds behind any proxy. The token stays out of the address bar and the history. */
export function redirect(path: string, cookie?: string): Response {
  return new Response(null, {
    status: 303,
    headers: { Location: path, "Cache-Control": "no-store", ...(cookie && { "Set-Cookie": cookie }) },
  });
}
