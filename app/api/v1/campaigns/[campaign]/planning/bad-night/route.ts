import { forCampaign } from "@/lib/server/http/handlers";
import { badNightOf } from "@/lib/server/planning";

export const POST = forCampaign((claim, { body }) => badNightOf(claim, body));
