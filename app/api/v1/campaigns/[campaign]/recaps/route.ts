import { forCampaign } from "@/lib/server/http/handlers";
import { readRecaps } from "@/lib/server/journal/write-up";
import { currentSnapshot } from "@/lib/server/table/snapshot";

export const GET = forCampaign(async (claim) => readRecaps(claim, (await currentSnapshot(claim)).table.partyId, true));
