import { forCampaign } from "@/lib/server/http/handlers";
import { generatePlan } from "@/lib/server/prep/planning";

export const POST = forCampaign((claim, { body }) => generatePlan(claim, body));
