import { forRuleset } from "@/lib/server/http/handlers";

export const GET = forRuleset(({ rules }) => rules.catalogue?.() ?? []);
