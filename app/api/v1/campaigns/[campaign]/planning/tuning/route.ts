import { forCampaign } from "@/lib/server/http/handlers";
import { tunePlan } from "@/lib/server/prep/forecasts";

export const POST = forCampaign((claim, { body }) => tunePlan(claim, body));
