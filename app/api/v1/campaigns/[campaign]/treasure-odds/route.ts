import { treasureOdds } from "@/lib/rules/treasure/hoards";
import { forCampaign } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/table/snapshot";

export const GET = forCampaign(async (claim) => treasureOdds((await currentSnapshot(claim)).table.houseRules));
