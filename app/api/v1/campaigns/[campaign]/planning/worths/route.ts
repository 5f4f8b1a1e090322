import { forCampaign } from "@/lib/server/http/handlers";
import { worthsOf } from "@/lib/server/prep/planning";

export const GET = forCampaign(worthsOf);
