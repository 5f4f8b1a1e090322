import { forCampaign } from "@/lib/server/http/handlers";
import { uploadPicture } from "@/lib/server/story/pictures";

export const POST = forCampaign((claim, { request }) => uploadPicture(claim, request));
