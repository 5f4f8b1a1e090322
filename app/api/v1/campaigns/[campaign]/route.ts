import { changeCampaign } from "@/lib/server/campaigns/campaigns";
import { forCampaign } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { campaignView } from "@/lib/server/play/views";

export const GET = forCampaign(async (claim) => campaignView(await currentSnapshot(claim)));
export const PATCH = forCampaign((claim, { body }) => changeCampaign(claim, body));
export const DELETE = forCampaign((claim) => changeCampaign(claim, { deleted: true }));
