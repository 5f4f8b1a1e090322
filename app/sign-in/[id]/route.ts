import { cookieFor } from "@/lib/server/access/cookies";
import { displacedBy, signIn } from "@/lib/server/access/sign-ins";
import { forAnyone, redirect } from "@/lib/server/http/handlers";

export const GET = forAnyone(async ({ id, query, request: { headers } }) => {
  const isPage = headers.get("accept")?.includes("text/html");
  if (isPage && !query.replace && (await displacedBy(id, headers)))
    return redirect(`/invitation/${encodeURIComponent(id)}`);
  const token = await signIn(id, headers);
  return token ? redirect("/", cookieFor("referee", token, headers)) : redirect("/?link=expired");
});

/** Next.js would answer with GET, and a chat app's preview would use the link up. */
export const HEAD = forAnyone(() => redirect("/"));
