import { backUpNow, listBackups } from "@/lib/server/backups/keeping";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee(({ refereeId }) => listBackups(refereeId));
export const POST = forReferee(({ refereeId }) => backUpNow(refereeId));
