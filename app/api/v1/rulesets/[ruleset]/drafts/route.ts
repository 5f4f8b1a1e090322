import { draftCreature } from "@/lib/server/library/creatures";
import { forRuleset } from "@/lib/server/http/handlers";

export const POST = forRuleset(({ rules }, { body }) => draftCreature(rules, body));
