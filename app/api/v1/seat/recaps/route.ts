import { forSeat } from "@/lib/server/http/handlers";
import { sharedRecaps } from "@/lib/server/journal/write-up";
import { currentSnapshot, seatOf } from "@/lib/server/play/snapshot";

export const GET = forSeat(async (claim) =>
  seatOf(await currentSnapshot(claim), claim.seatId).holds.length > 0 ? sharedRecaps(claim, claim.partyId) : [],
);
