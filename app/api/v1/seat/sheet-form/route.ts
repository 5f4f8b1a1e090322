import { rulesetNamed } from "@/lib/rules/rulesets";
import { forSeat } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/table/snapshot";

export const GET = forSeat(async (claim) => rulesetNamed((await currentSnapshot(claim)).table.ruleset).stats.sheetForm);
