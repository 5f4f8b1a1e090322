import { forCampaign } from "@/lib/server/http/handlers";
import { warmUp } from "@/lib/server/prep/forecasts";

export const POST = forCampaign(warmUp);
