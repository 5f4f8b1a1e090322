import { revokeDisplay } from "@/lib/server/access/displays";
import { forCampaign } from "@/lib/server/http/handlers";

export const DELETE = forCampaign((claim, { id }) => revokeDisplay(claim, id));
