import { forDisplay } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { handoutsOf } from "@/lib/server/story/handouts";

export const GET = forDisplay(async (claim) => handoutsOf(await currentSnapshot(claim), null));
