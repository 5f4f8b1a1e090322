import { forCampaign } from "@/lib/server/http/handlers";
import { changeNight } from "@/lib/server/journal/nights";

export const PATCH = forCampaign((claim, { id, body }) => changeNight(claim, id, body));
