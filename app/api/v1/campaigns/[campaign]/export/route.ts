import { forCampaign } from "@/lib/server/http/handlers";
import { campaignExport } from "@/lib/server/transfer/campaign-export";

export const GET = forCampaign((claim, { query }) => campaignExport(claim, query.as === "zip"));
