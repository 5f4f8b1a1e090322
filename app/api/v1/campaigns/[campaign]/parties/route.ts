import { forCampaign } from "@/lib/server/http/handlers";
import { createParty, listParties } from "@/lib/server/campaigns/parties";

export const GET = forCampaign((claim) => listParties(claim));
export const POST = forCampaign((claim, { body }) => createParty(claim, body));
