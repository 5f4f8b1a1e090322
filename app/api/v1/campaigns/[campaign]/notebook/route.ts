import { forCampaign } from "@/lib/server/http/handlers";
import { changeNotebook } from "@/lib/server/notebook";

export const PATCH = forCampaign((claim, { body }) => changeNotebook(claim, body));
