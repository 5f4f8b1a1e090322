import { requireReferee } from "@/lib/server/access/sign-ins";
import { forCampaign } from "@/lib/server/http/handlers";
import { streamView } from "@/lib/server/live/stream";
import { campaignView } from "@/lib/server/play/views";

export const GET = forCampaign((claim, { request }) =>
  streamView({ claim, view: campaignView, recheck: () => requireReferee(request.headers) }, request.signal),
);
