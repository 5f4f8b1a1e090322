import { forReferee } from "@/lib/server/http/handlers";
import { changeImport } from "@/lib/server/transfer/imports";

export const PATCH = forReferee(({ refereeId }, { id, body }) => changeImport(refereeId, id, body));
