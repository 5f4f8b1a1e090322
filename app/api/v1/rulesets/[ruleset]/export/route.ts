import { forRuleset } from "@/lib/server/http/handlers";
import { bestiaryExport } from "@/lib/server/transfer/sharing";

export const GET = forRuleset(({ ownerId, rules }, { query }) => bestiaryExport(ownerId, rules, query));
