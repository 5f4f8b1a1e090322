import { forRuleset } from "@/lib/server/http/handlers";
import { guideTo } from "@/lib/server/rulesets";

export const GET = forRuleset(({ rules }) => guideTo(rules));
