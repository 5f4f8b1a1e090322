import { forAnyone } from "@/lib/server/http/handlers";
import { runtime } from "@/lib/server/runtime";

export const GET = forAnyone(async () => {
  await runtime().db.$queryRaw`SELECT 1`;
  return { status: "ok" };
});
