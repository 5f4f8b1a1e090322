import { createCampaign, listCampaigns } from "@/lib/server/campaigns/campaigns";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee(({ refereeId }) => listCampaigns(refereeId));
export const POST = forReferee(({ refereeId }, { body }) => createCampaign(refereeId, body));
