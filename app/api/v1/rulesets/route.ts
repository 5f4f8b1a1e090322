import { forReferee } from "@/lib/server/http/handlers";
import { listRulesets } from "@/lib/server/library/guide";

export const GET = forReferee(() => listRulesets());
