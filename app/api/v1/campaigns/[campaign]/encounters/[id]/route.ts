import { changeEncounter } from "@/lib/server/prep/encounters";
import { forCampaign } from "@/lib/server/http/handlers";

export const PATCH = forCampaign((claim, { id, body }) => changeEncounter(claim, id, body));
export const DELETE = forCampaign((claim, { id }) => changeEncounter(claim, id, { deleted: true }));
