import { forReferee } from "@/lib/server/http/handlers";
import { importUpload, listImports } from "@/lib/server/transfer/imports";

export const GET = forReferee(({ refereeId }) => listImports(refereeId));
export const POST = forReferee(({ refereeId }, { request }) => importUpload(refereeId, request));
