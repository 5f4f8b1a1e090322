import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A switch that this browser remembers. */
export function usePreference(key: string): [boolean, (on: boolean) => void] {
  const on = useSyncExternalStore(
    subscribe,
    () => localStorage.getItem(key) === "on",
    () => false,
  );
  const set = (wanted: boolean): void => {
    localStorage.setItem(key, wanted ? "on" : "off");
    for (const listener of listeners) listener();
  };
  return [on, set];
}
