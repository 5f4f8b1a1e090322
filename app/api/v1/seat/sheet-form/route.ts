import { rulesetNamed } from "@/lib/rules/games";
import { forSeat } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";

export const GET = forSeat(async (claim) => rulesetNamed((await currentSnapshot(claim)).table.ruleset).stats.sheetForm);
