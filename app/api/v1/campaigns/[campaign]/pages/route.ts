import { forCampaign } from "@/lib/server/http/handlers";
import { storyIndex, createPage } from "@/lib/server/story/pages";

export const GET = forCampaign(storyIndex);
export const POST = forCampaign((claim, { body }) => createPage(claim, body));
