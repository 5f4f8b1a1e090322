import { isRefusal } from "@/lib/refusal";
import { thisThread } from "@/lib/server/threads/workers";
import type { JobName } from "@/lib/server/threads/workers";

/** What each worker thread runs. A refusal goes back as data, since an error loses its fields on the way. */
export default async function work({ name, input }: { name: JobName; input: never }): Promise<object> {
  try {
    return { value: await thisThread.run(name, ...input) };
  } catch (error) {
    if (isRefusal(error)) return { refusal: { message: error.message, code: error.code } };
    throw error;
  }
}
