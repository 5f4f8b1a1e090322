import { requireReferee } from "@/lib/server/access/sign-ins";
import { forCampaign } from "@/lib/server/http/handlers";
import { streamView } from "@/lib/server/table/stream";
import { campaignView } from "@/lib/server/table/views";

export const GET = forCampaign((claim, { request }) =>
  streamView({ claim, view: campaignView, recheck: () => requireReferee(request.headers) }, request.signal),
);
