import { forSeat } from "@/lib/server/http/handlers";
import { currentSnapshot, seatOf } from "@/lib/server/play/snapshot";
import { pictureForPlayers } from "@/lib/server/story/handouts";

export const GET = forSeat(async (claim, { id, query }) => {
  const snapshot = await currentSnapshot(claim);
  return pictureForPlayers(snapshot, seatOf(snapshot, claim.seatId), id, query);
});
