import { displayView } from "@/lib/server/access/displays";
import { forDisplay } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";

export const GET = forDisplay(async (claim) => displayView(await currentSnapshot(claim), claim.displayId));
