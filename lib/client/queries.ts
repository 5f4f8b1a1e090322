import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "./api";
import type { ApiError } from "./api";

/**
 * Read again whenever `revision` moves, and with `everyMs` at that interval once it has been answered. The old answer
 * stays on screen meanwhile. A null path reads nothing.
 */
export function useApi<T>(path: string | null, revision?: number | string, everyMs = 0): UseQueryResult<T, ApiError> {
  return useQuery<T, ApiError>({
    queryKey: ["api", path, revision],
    queryFn: () => api("GET", path!),
    enabled: path !== null,
    refetchInterval: ({ state }) => state.status === "success" && everyMs,
    placeholderData: keepPreviousData,
  });
}

/** A POST that only asks, such as a preview. A null body asks nothing. */
export function useAnswer<T>(
  path: string,
  body: object | null,
  revision?: number | string,
): UseQueryResult<T, ApiError> {
  return useQuery<T, ApiError>({
    queryKey: ["answer", path, body, revision],
    queryFn: () => api("POST", path, body),
    enabled: body !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** The latest value that was not undefined, such as the answer from before a form had a fault. */
export function useLastKnown<T>(value: T | undefined): T | undefined {
  const [known, setKnown] = useState(value);
  if (value !== undefined && value !== known) setKnown(value);
  return value ?? known;
}

/** The value once it has stood still for a moment. */
export function useSettled<T>(value: T, ms: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
