import { dismiss } from "@/lib/server/access/referees";
import { forReferee } from "@/lib/server/http/handlers";

export const DELETE = forReferee(({ refereeId }, { id }) => dismiss(refereeId, id));
