import { forCampaign } from "@/lib/server/http/handlers";
import { rehearse } from "@/lib/server/studies";

export const POST = forCampaign(rehearse);
