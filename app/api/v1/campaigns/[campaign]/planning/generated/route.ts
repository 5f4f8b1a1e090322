import { forCampaign } from "@/lib/server/http/handlers";
import { generatePlan } from "@/lib/server/prep/forecasts";

export const POST = forCampaign((claim, { body }) => generatePlan(claim, body));
