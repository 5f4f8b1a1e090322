import { forCampaign } from "@/lib/server/http/handlers";
import { tunePlan } from "@/lib/server/studies";

export const POST = forCampaign((claim, { body }) => tunePlan(claim, body));
