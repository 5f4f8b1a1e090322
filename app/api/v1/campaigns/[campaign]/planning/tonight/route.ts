import { forCampaign } from "@/lib/server/http/handlers";
import { tonightsEncounters } from "@/lib/server/prep/forecasts";

export const GET = forCampaign((claim) => tonightsEncounters(claim));
