import { forCampaign } from "@/lib/server/http/handlers";
import { worthsOf } from "@/lib/server/planning";

export const GET = forCampaign(worthsOf);
