import { listSignIns } from "@/lib/server/access/sign-ins";
import { forReferee } from "@/lib/server/http/handlers";

export const GET = forReferee((referee) => listSignIns(referee));
