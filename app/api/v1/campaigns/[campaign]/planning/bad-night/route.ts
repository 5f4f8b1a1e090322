import { forCampaign } from "@/lib/server/http/handlers";
import { badNightOf } from "@/lib/server/studies";

export const POST = forCampaign((claim, { body }) => badNightOf(claim, body));
