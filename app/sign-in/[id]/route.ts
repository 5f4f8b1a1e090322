import { cookieFor } from "@/lib/server/access/cookies";
import { signIn } from "@/lib/server/access/sign-ins";
import { forAnyone, redirect } from "@/lib/server/http/handlers";

export const GET = forAnyone(async ({ id, request: { headers } }) => {
  const token = await signIn(id, headers);
  return token ? redirect("/", cookieFor("referee", token, headers)) : redirect("/?link=expired");
});
