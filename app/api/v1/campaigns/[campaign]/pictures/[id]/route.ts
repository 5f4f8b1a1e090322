import { forCampaign } from "@/lib/server/http/handlers";
import { currentSnapshot } from "@/lib/server/play/snapshot";
import { servePicture, changePicture } from "@/lib/server/story/pictures";

export const GET = forCampaign(async (claim, { id, query }) => servePicture(await currentSnapshot(claim), id, query));
export const PATCH = forCampaign((claim, { id, body }) => changePicture(claim, id, body));
