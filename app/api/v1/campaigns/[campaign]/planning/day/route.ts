import { forCampaign } from "@/lib/server/http/handlers";
import { forecastDay } from "@/lib/server/prep/forecasts";

export const POST = forCampaign((claim, { body }) => forecastDay(claim, body));
