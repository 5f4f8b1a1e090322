import { freeSeat } from "@/lib/server/access/seats";
import { forSeat } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { seatView } from "@/lib/server/play/views";

export const GET = forSeat(async (claim) => seatView(await currentSnapshot(claim), claim.seatId));
export const DELETE = forSeat((claim) => freeSeat(claim, claim.seatId));
