import { forCampaign } from "@/lib/server/http/handlers";
import { previewRecaps } from "@/lib/server/journal/write-up";

export const GET = forCampaign((claim, { query }) => previewRecaps(claim, query.party));
