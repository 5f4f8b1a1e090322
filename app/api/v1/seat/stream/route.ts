import { forSeat } from "@/lib/server/http/handlers";
import { streamView } from "@/lib/server/table/stream";
import { seatView } from "@/lib/server/table/views";

export const GET = forSeat((claim, { request }) =>
  streamView({ claim, view: (snapshot) => seatView(snapshot, claim.seatId) }, request.signal),
);
