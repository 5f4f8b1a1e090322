import { cookieFor } from "@/lib/server/access/cookies";
import { forAnyone, redirect } from "@/lib/server/http/handlers";

export const GET = forAnyone(({ id, request }) =>
  redirect("/display", cookieFor("display", encodeURIComponent(id), request.headers)),
);
