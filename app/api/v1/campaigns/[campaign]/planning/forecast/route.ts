import { forCampaign } from "@/lib/server/http/handlers";
import { forecastPlan } from "@/lib/server/planning";

export const POST = forCampaign((claim, { body }) => forecastPlan(claim, body));
