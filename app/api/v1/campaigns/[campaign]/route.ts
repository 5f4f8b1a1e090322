import { changeCampaign } from "@/lib/server/campaigns";
import { forCampaign } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/table/snapshot";
import { campaignView } from "@/lib/server/table/views";

export const GET = forCampaign(async (claim) => campaignView(await currentSnapshot(claim)));
export const PATCH = forCampaign((claim, { body }) => changeCampaign(claim, body));
export const DELETE = forCampaign((claim) => changeCampaign(claim, { deleted: true }));
