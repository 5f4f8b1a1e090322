import { forCampaign } from "@/lib/server/http/handlers";
import { forecastFight } from "@/lib/server/prep/forecasts";

export const POST = forCampaign((claim, { body }) => forecastFight(claim, body));
