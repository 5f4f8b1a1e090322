import { forSeat } from "@/lib/server/http/handlers";
import { streamView } from "@/lib/server/live/stream";
import { seatView } from "@/lib/server/play/views";
import { countStream } from "@/lib/server/access/seat-limits";

export const GET = forSeat((claim, { request }) =>
  streamView(
    { claim, view: (snapshot) => seatView(snapshot, claim.seatId) },
    countStream(claim.seatId, request.signal),
  ),
);
