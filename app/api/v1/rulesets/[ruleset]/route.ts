import { forRuleset } from "@/lib/server/http/handlers";
import { guideTo } from "@/lib/server/library/guide";

export const GET = forRuleset(({ rules }) => guideTo(rules));
