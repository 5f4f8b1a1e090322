import { answerSeat, freeSeat } from "@/lib/server/access/seats";
import { forCampaign } from "@/lib/server/http/handlers";

export const PATCH = forCampaign((claim, { id, body }) => answerSeat(claim, id, body));
export const DELETE = forCampaign((claim, { id }) => freeSeat(claim, id));
