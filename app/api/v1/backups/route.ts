import { backUpNow, changeBackups, listBackups } from "@/lib/server/backups/keeping";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee(({ refereeId }) => listBackups(refereeId));
export const POST = forReferee(({ refereeId }) => backUpNow(refereeId));

export const PATCH = forReferee(({ refereeId }, { body }) => changeBackups(refereeId, body));
