import { forCampaign } from "@/lib/server/http/handlers";
import { changeNotebook } from "@/lib/server/campaigns/notebook";

export const PATCH = forCampaign((claim, { body }) => changeNotebook(claim, body));
