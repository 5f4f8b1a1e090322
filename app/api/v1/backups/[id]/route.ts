import { backupFile } from "@/lib/server/backups/keeping";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee(({ refereeId }, { id }) => backupFile(refereeId, id));
