import { forCampaign } from "@/lib/server/http/handlers";
import { forecastPlan } from "@/lib/server/studies";

export const POST = forCampaign((claim, { body }) => forecastPlan(claim, body));
