import { forCampaign } from "@/lib/server/http/handlers";
import { changeParty } from "@/lib/server/campaigns/parties";

export const PATCH = forCampaign((claim, { id, body }) => changeParty(claim, id, body));
export const DELETE = forCampaign((claim, { id }) => changeParty(claim, id, { deleted: true }));
