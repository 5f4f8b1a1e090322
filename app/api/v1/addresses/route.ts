import { playersOrigins } from "@/lib/server/http/addresses";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee(() => playersOrigins());
