import { forCampaign } from "@/lib/server/http/handlers";
import { playLine } from "@/lib/server/play/play";

export const POST = forCampaign((claim, { body }) => playLine(claim, body));
