import { forReferee } from "@/lib/server/http/handlers";
import { readMonstersAgain } from "@/lib/server/transfer/read-again";

export const POST = forReferee(({ refereeId }) => readMonstersAgain(refereeId));
