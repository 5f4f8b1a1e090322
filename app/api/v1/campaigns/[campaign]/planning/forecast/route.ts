import { forCampaign } from "@/lib/server/http/handlers";
import { forecastPlan } from "@/lib/server/prep/forecasts";

export const POST = forCampaign((claim, { body }) => forecastPlan(claim, body));
