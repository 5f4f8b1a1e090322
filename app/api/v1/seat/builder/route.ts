import { rulesetNamed } from "@/lib/rules/games";
import { guideBuilding } from "@/lib/server/campaigns/creation";
import { forSeat } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";

export const POST = forSeat(async (claim, { body }) =>
  guideBuilding(rulesetNamed((await currentSnapshot(claim)).table.ruleset), body),
);
