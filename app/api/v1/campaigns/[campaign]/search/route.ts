import { forCampaign } from "@/lib/server/http/handlers";
import { searchStory } from "@/lib/server/story/search";

export const GET = forCampaign((claim, { query }) => searchStory(claim, query));
