import { guideCreation } from "@/lib/server/campaigns/creation";
import { forRuleset } from "@/lib/server/http/handlers";

export const POST = forRuleset(({ rules }, { body }) => guideCreation(rules, body));
