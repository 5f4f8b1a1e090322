import { forRuleset } from "@/lib/server/http/handlers";
import { templateDownload } from "@/lib/server/transfer/sharing";

export const GET = forRuleset(({ rules }, { query }) => templateDownload(rules, query));
