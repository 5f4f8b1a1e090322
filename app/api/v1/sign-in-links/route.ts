import { makeDeviceLink } from "@/lib/server/access/sign-ins";
import { forReferee } from "@/lib/server/http/handlers";

export const POST = forReferee(({ refereeId }) => makeDeviceLink(refereeId));
