import { forCampaign } from "@/lib/server/http/handlers";
import { weighPlan } from "@/lib/server/prep/planning";

export const POST = forCampaign((claim, { body }) => weighPlan(claim, body));
