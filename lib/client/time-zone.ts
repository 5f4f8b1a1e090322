import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** This browser's, as it goes in an address. */
export function useTimeZone(): string {
  return useSyncExternalStore(
    never,
    () => encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone),
    () => "UTC",
  );
}
