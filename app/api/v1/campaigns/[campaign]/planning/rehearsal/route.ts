import { forCampaign } from "@/lib/server/http/handlers";
import { rehearse } from "@/lib/server/prep/forecasts";

export const POST = forCampaign(rehearse);
