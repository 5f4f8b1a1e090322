import { forDisplay } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { pictureForPlayers } from "@/lib/server/story/handouts";

export const GET = forDisplay(async (claim, { id, query }) =>
  pictureForPlayers(await currentSnapshot(claim), null, id, query),
);
