import { cookieFor } from "@/lib/server/access/cookies";
import { invitation, takeSeat } from "@/lib/server/access/seats";
import { forAnyone } from "@/lib/server/http/handlers";

export const GET = forAnyone(({ id, request }) => invitation(id, request.headers));

export const POST = forAnyone(async ({ id, body, request: { headers } }) => {
  const token = await takeSeat(id, headers, body);
  return Response.json({}, { headers: { "Set-Cookie": cookieFor("seat", token, headers) } });
});
