import { createCreature, listCreatures } from "@/lib/server/library/creatures";
import { forRuleset } from "@/lib/server/http/handlers";

export const GET = forRuleset(({ ownerId, rules }) => listCreatures(ownerId, rules));
export const POST = forRuleset(({ ownerId, rules }, { body }) => createCreature(ownerId, rules, body));
