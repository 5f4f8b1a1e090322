import { forCampaign } from "@/lib/server/http/handlers";
import { cardOf } from "@/lib/server/play/views";

export const GET = forCampaign((claim, { id }) => cardOf(claim, id));
