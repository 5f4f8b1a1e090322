import { createCharacter, listCharacters } from "@/lib/server/campaigns/characters";
import { forCampaign } from "@/lib/server/http/handlers";

export const GET = forCampaign((claim) => listCharacters(claim));
export const POST = forCampaign((claim, { body }) => createCharacter(claim, body));
