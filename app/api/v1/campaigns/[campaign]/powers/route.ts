import { forCampaign } from "@/lib/server/http/handlers";
import { listPowers } from "@/lib/server/library/powers";

export const GET = forCampaign((claim, { query }) => listPowers(claim, query));
