import { forCampaign } from "@/lib/server/http/handlers";
import { badNightOf } from "@/lib/server/prep/forecasts";

export const POST = forCampaign((claim, { body }) => badNightOf(claim, body));
