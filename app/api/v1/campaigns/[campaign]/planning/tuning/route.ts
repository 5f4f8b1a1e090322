import { forCampaign } from "@/lib/server/http/handlers";
import { tunePlan } from "@/lib/server/planning";

export const POST = forCampaign((claim, { body }) => tunePlan(claim, body));
