import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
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

/** A form with no Save button. Changed fields go in order, and what is refused stays on screen and goes again. */
export function useDraft<Value extends object>(path: string, stored: Value): Draft<Value> {
  const client = useQueryClient();
  const [value, setValue] = useState(stored);
  const unsaved = useRef<Partial<Value>>({});
  const save = useMutation<void, ApiError>({
    scope: { id: path },
    async mutationFn() {
      const sent = unsaved.current;
      if (Object.keys(sent).length === 0) return;
      await api("PATCH", path, sent);
      if (unsaved.current === sent) unsaved.current = {};
      client.removeQueries({ queryKey: ["api"], type: "inactive" });
    },
  });
  return {
    value,
    change(fields) {
      setValue((current) => ({ ...current, ...fields }));
      unsaved.current = { ...unsaved.current, ...fields };
      save.mutate();
    },
    flush: () => save.mutateAsync(),
    error: save.error,
    saving: save.isPending,
  };
}
