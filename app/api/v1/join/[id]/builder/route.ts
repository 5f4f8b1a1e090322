import { rulesBehind } from "@/lib/server/access/seats";
import { guideBuilding } from "@/lib/server/campaigns/creation";
import { forAnyone } from "@/lib/server/http/handlers";

export const POST = forAnyone(async ({ id, body, request }) =>
  guideBuilding(await rulesBehind(id, request.headers), body),
);
