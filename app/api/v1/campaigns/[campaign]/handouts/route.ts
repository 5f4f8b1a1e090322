import { forCampaign } from "@/lib/server/http/handlers";
import { listHandouts } from "@/lib/server/story/handouts";

export const GET = forCampaign(listHandouts);
