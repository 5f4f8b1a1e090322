import { forSeat } from "@/lib/server/http/handlers";
import { currentSnapshot, seatOf } from "@/lib/server/play/snapshot";
import { handoutsOf } from "@/lib/server/story/handouts";

export const GET = forSeat(async (claim) => {
  const snapshot = await currentSnapshot(claim);
  return handoutsOf(snapshot, seatOf(snapshot, claim.seatId));
});
