import { changeCreature, getCreature } from "@/lib/server/library/creatures";
import { forRuleset } from "@/lib/server/http/handlers";

export const GET = forRuleset(({ ownerId, rules }, { id }) => getCreature(ownerId, rules, id));
export const PATCH = forRuleset(({ ownerId, rules }, { id, body }) => changeCreature(ownerId, rules, id, body));
export const DELETE = forRuleset(({ ownerId, rules }, { id }) => changeCreature(ownerId, rules, id, { deleted: true }));
