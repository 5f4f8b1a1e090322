import { forCampaign } from "@/lib/server/http/handlers";
import { startNight } from "@/lib/server/journal/nights";
import { readJournal } from "@/lib/server/journal/write-up";

export const GET = forCampaign((claim, { query }) => readJournal(claim, query));
export const POST = forCampaign((claim, { body }) => startNight(claim, body));
