import { forReferee } from "@/lib/server/http/handlers";
import { changeImport } from "@/lib/server/transfer/taking-back";

export const PATCH = forReferee(({ refereeId }, { id, body }) => changeImport(refereeId, id, body));
