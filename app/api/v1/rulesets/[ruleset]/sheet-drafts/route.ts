import { draftSheet } from "@/lib/server/characters";
import { forRuleset } from "@/lib/server/http/handlers";

export const POST = forRuleset(({ rules }, { body }) => draftSheet(rules, body));
