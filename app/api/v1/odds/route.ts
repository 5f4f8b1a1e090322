import { forReferee } from "@/lib/server/http/handlers";
import { runtime } from "@/lib/server/runtime";

export const GET = forReferee(
  async (_, { query }) =>
    new Response(await runtime().workers.run("oddsAsJson", query.dice ?? ""), {
      headers: { "Content-Type": "application/json", "Cache-Control": "no-store" },
    }),
);
