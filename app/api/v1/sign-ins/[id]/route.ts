import { revokeSignIn } from "@/lib/server/access/sign-ins";
import { forReferee } from "@/lib/server/http/handlers";

export const DELETE = forReferee(({ refereeId }, { id }) => revokeSignIn(refereeId, id));
