import { forReferee } from "@/lib/server/http/handlers";
import { createSample } from "@/lib/server/campaigns/samples";

export const POST = forReferee(({ refereeId }, { body }) => createSample(refereeId, body));
