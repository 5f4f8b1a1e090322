import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "./api";
import type { ApiError } from "./api";

export interface Draft<Value> {
  value: Value;
  change(fields: Partial<Value>): void;
  /** Settles when everything typed so far is stored, and rejects if it cannot be. */
  flush(): Promise<unknown>;
  error: ApiError | null;
  saving: boolean;
}

/** By path, so that what could not be saved is still there when its screen is opened again. */
const unsaved = new Map<string, object>();

/** A form with no Save button. Changed fields go in order, and what is refused stays on screen and goes again. */
export function useDraft<Value extends object>(path: string, stored: Value): Draft<Value> {
  const client = useQueryClient();
  const [value, setValue] = useState<Value>({ ...stored, ...unsaved.get(path) });
  const save = useMutation<void, ApiError>({
    scope: { id: path },
    async mutationFn() {
      const sent = unsaved.get(path);
      if (!sent) return;
      try {
        await api("PATCH", path, sent);
        if (unsaved.get(path) === sent) unsaved.delete(path);
      } catch (error) {
        if ((error as ApiError).code === "invalid") await saveOneByOne(path, sent);
        throw error;
      } finally {
        client.removeQueries({ queryKey: ["api"], type: "inactive" });
      }
    },
  });
  const { mutate } = save;
  useEffect(() => {
    if (unsaved.has(path)) mutate();
    const warn = (event: Event): void => void (unsaved.has(path) && event.preventDefault());
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [path, mutate]);
  return {
    value,
    change(fields) {
      setValue((current) => ({ ...current, ...fields }));
      unsaved.set(path, { ...unsaved.get(path), ...fields });
      mutate();
    },
    flush: () => save.mutateAsync(),
    error: save.error,
    saving: save.isPending,
  };
}

/** One field at fault must not hold back the others. The refusal of them all has said what the fault is. */
async function saveOneByOne(path: string, sent: object): Promise<void> {
  const fields = Object.entries(sent);
  if (fields.length > 1)
    for (const [field, value] of fields) await api("PATCH", path, { [field]: value }).catch(() => null);
}
