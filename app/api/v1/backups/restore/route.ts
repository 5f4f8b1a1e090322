import { restoreUpload } from "@/lib/server/backups/keeping";
import { forReferee } from "@/lib/server/http/handlers";

export const POST = forReferee(({ refereeId }, { request }) => restoreUpload(refereeId, request));
