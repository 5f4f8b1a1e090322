import { forCampaign } from "@/lib/server/http/handlers";
import { rollAhead } from "@/lib/server/prep/planning";

export const POST = forCampaign((claim, { body }) => rollAhead(claim, body));
