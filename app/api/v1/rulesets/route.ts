import { forReferee } from "@/lib/server/http/handlers";
import { listRulesets } from "@/lib/server/rulesets";

export const GET = forReferee(() => listRulesets());
