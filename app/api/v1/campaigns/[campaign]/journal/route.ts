import { forCampaign } from "@/lib/server/http/handlers";
import { journalFile } from "@/lib/server/journal/markdown";

export const GET = forCampaign((claim, { query }) => journalFile(claim, query));
