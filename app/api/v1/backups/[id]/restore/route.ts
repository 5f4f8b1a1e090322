import { restoreBackup } from "@/lib/server/backups/keeping";
import { forReferee } from "@/lib/server/http/handlers";

export const POST = forReferee(({ refereeId }, { id }) => restoreBackup(refereeId, id));
