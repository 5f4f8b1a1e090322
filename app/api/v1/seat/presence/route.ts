import { reportIn } from "@/lib/server/access/seats";
import { forSeat } from "@/lib/server/http/handlers";

export const POST = forSeat(reportIn);
