import { forCampaign } from "@/lib/server/http/handlers";
import { logPage } from "@/lib/server/play/views";

export const GET = forCampaign((claim, { query }) => logPage(claim, query));
