import { changeCharacter } from "@/lib/server/campaigns/characters";
import { forCampaign } from "@/lib/server/http/handlers";

export const PATCH = forCampaign((claim, { id, body }) => changeCharacter(claim, id, body));
export const DELETE = forCampaign((claim, { id }) => changeCharacter(claim, id, { deleted: true }));
