"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useState } from "react";
import type { ReactNode } from "react";
import { Toasts } from "./toasts";

/** The server is on the local network, so the browser's idea of being online says nothing about it. */
const defaultOptions = {
  queries: { retry: false, networkMode: "always", gcTime: 30_000 },
  mutations: { networkMode: "always" },
} as const;

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return (
    <QueryClientProvider client={client}>
      <Toasts>{children}</Toasts>
    </QueryClientProvider>
  );
}
