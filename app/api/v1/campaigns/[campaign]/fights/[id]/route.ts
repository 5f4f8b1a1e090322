import { forCampaign } from "@/lib/server/http/handlers";
import { changeFight } from "@/lib/server/play/fights";

export const PATCH = forCampaign((claim, { id, body }) => changeFight(claim, id, body));
