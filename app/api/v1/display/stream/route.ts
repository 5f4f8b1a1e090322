import { displayView } from "@/lib/server/access/displays";
import { forDisplay } from "@/lib/server/http/handlers";
import { streamView } from "@/lib/server/live/stream";

export const GET = forDisplay((claim, { request }) =>
  streamView({ claim, view: (snapshot) => displayView(snapshot, claim.displayId) }, request.signal),
);
