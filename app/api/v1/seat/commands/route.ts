import { forSeat } from "@/lib/server/http/handlers";
import { playSeatLine } from "@/lib/server/play/play";

export const POST = forSeat((claim, { body }) => playSeatLine(claim, body));
