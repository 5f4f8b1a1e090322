import { createEncounter, listEncounters } from "@/lib/server/prep/encounters";
import { forCampaign } from "@/lib/server/http/handlers";

export const GET = forCampaign((claim) => listEncounters(claim));
export const POST = forCampaign((claim, { body }) => createEncounter(claim, body));
