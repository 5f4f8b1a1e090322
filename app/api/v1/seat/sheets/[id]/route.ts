import { forSeat } from "@/lib/server/http/handlers";
import { patchOwnSheet } from "@/lib/server/play/play";

export const PATCH = forSeat((claim, { id, body }) => patchOwnSheet(claim, id, body));
