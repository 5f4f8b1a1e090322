import { forCampaign } from "@/lib/server/http/handlers";
import { previewOf } from "@/lib/server/play/views";

export const GET = forCampaign((claim, { query }) => previewOf(claim, query));
