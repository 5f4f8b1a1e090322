"use client";

import type { DefaultOptions } from "@tanstack/react-query";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useEffect, useLayoutEffect, useState } from "react";
import type { ReactNode } from "react";
import { type ApiError, isUnanswered } from "@/lib/client/api";
import { ignoreDoubleClicks } from "@/lib/client/double-click";
import { onOutcome, openOutbox } from "@/lib/client/outbox";
import { forgetDialogsUnlessReloaded } from "@/lib/client/storage";
import { isCommand } from "@/lib/client/writes";
import { Toasts } from "./toasts";

const RETRY_MS = 2000;

/** The server is on the local network, so the browser's idea of being online says nothing about it. */
const defaultOptions: DefaultOptions<ApiError> = {
  queries: {
    retry: false,
    networkMode: "always",
    gcTime: 30_000,
    refetchInterval: ({ state }) => state.error !== null && isUnanswered(state.error) && RETRY_MS,
  },
  mutations: { networkMode: "always" },
};

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions: defaultOptions as DefaultOptions }));
  useLayoutEffect(() => forgetDialogsUnlessReloaded(), []);
  useEffect(() => ignoreDoubleClicks(), []);
  useEffect(() => openOutbox(), []);
  useEffect(
    () =>
      onOutcome(({ draft, refusal }) => {
        // A form's write can change any list. Typing and commands reach the screens through the campaign's stream.
        if (!refusal && !draft.automatic && !isCommand(draft.sending!.write))
          void client.invalidateQueries({ queryKey: ["api"] });
      }),
    [client],
  );
  return (
    <QueryClientProvider client={client}>
      {children}
      <Toasts />
    </QueryClientProvider>
  );
}
