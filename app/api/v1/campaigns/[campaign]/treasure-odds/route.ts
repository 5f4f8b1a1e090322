import { treasureOdds } from "@/lib/rules/modules/treasure/hoards";
import { forCampaign } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";

export const GET = forCampaign(async (claim) => treasureOdds((await currentSnapshot(claim)).table.houseRules));
