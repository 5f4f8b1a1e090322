import { forAnyone } from "@/lib/server/http/handlers";
import { tokenDrawing } from "@/lib/server/library/tokens";

export const GET = forAnyone(({ id }) => tokenDrawing(id));
