import { makeDisplayLink } from "@/lib/server/access/displays";
import { forCampaign } from "@/lib/server/http/handlers";

export const POST = forCampaign((claim) => makeDisplayLink(claim));
