import { draftSheet } from "@/lib/server/campaigns/characters";
import { forRuleset } from "@/lib/server/http/handlers";

export const POST = forRuleset(({ rules }, { body }) => draftSheet(rules, body));
