import { rulesBehind } from "@/lib/server/access/seats";
import { guideCreation } from "@/lib/server/campaigns/creation";
import { forAnyone } from "@/lib/server/http/handlers";

export const POST = forAnyone(async ({ id, body, request }) =>
  guideCreation(await rulesBehind(id, request.headers), body),
);
