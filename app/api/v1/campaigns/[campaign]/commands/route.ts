import { forCampaign } from "@/lib/server/http/handlers";
import { playLine } from "@/lib/server/table/play";

export const POST = forCampaign((claim, { body }) => playLine(claim, body));
