import { forCampaign } from "@/lib/server/http/handlers";
import { changeNight, deleteNight } from "@/lib/server/journal/nights";

export const PATCH = forCampaign((claim, { id, body }) => changeNight(claim, id, body));

export const DELETE = forCampaign((claim, { id }) => deleteNight(claim, id));
