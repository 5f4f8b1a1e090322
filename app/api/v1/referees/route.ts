import { invite, listReferees } from "@/lib/server/access/referees";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee(({ refereeId }) => listReferees(refereeId));
export const POST = forReferee(({ refereeId }, { body }) => invite(refereeId, body));
