import { forCampaign } from "@/lib/server/http/handlers";
import { readPage, changePage } from "@/lib/server/story/pages";

export const GET = forCampaign((claim, { id }) => readPage(claim, id));
export const PATCH = forCampaign((claim, { id, body }) => changePage(claim, id, body));
export const DELETE = forCampaign((claim, { id }) => changePage(claim, id, { deleted: true }));
