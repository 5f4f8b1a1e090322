import { guideBuilding } from "@/lib/server/campaigns/creation";
import { forRuleset } from "@/lib/server/http/handlers";

export const POST = forRuleset(({ rules }, { body }) => guideBuilding(rules, body));
