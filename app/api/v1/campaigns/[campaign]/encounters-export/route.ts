import { forCampaign } from "@/lib/server/http/handlers";
import { encountersExport } from "@/lib/server/transfer/sharing";

export const GET = forCampaign((claim, { query }) => encountersExport(claim, query));
