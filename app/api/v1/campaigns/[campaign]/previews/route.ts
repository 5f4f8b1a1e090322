import { forCampaign } from "@/lib/server/http/handlers";
import { preview } from "@/lib/server/play/play";

export const POST = forCampaign((claim, { body }) => preview(claim, body));
