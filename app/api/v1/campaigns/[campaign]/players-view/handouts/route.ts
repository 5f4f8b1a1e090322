import { forCampaign } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { viewerHolding } from "@/lib/server/play/views";
import { handoutsOf } from "@/lib/server/story/handouts";

export const GET = forCampaign(async (claim, { query }) => {
  const snapshot = await currentSnapshot(claim);
  return handoutsOf(snapshot, viewerHolding(snapshot, query.as));
});
