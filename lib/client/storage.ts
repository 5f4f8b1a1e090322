import { useSyncExternalStore } from "react";
import { isSame, parsedJson } from "@/lib/json";

const PREFIX = "tableside ";

/** Values that outlast a reload, by key. If the browser has no room for one, it is kept in memory. */
export class BrowserStore<Value> {
  private values: Map<string, Value> | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly prefix: string;
  private all: [string, Value][] | undefined;
  /** The keys that a reload would lose. */
  readonly unstored = new Set<string>();

  /** Every tab shares `localStorage`, and each has its own `sessionStorage`. */
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    name: string,
  ) {
    this.prefix = `${PREFIX}${name} `;
  }

  get(key: string): Value | undefined {
    return this.loaded().get(key);
  }

  /** The same array until something changes. */
  entries(): [string, Value][] {
    return (this.all ??= [...this.loaded()]);
  }

  set(key: string, value: Value | undefined): void {
    this.unstored.delete(key);
    try {
      if (value === undefined) window[this.area].removeItem(this.prefix + key);
      else window[this.area].setItem(this.prefix + key, JSON.stringify(value));
    } catch {
      if (value !== undefined) this.unstored.add(key);
    }
    this.remember(key, value);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private remember(key: string, value: Value | undefined): void {
    if (value === undefined) this.loaded().delete(key);
    else this.loaded().set(key, value);
    this.all = undefined;
    for (const listener of this.listeners) listener();
  }

  private loaded(): Map<string, Value> {
    if (this.values) return this.values;
    const storage = window[this.area];
    const read = (name: string): [string, Value] => [
      name.slice(this.prefix.length),
      parsedJson(storage.getItem(name) ?? "") as Value,
    ];
    addEventListener("storage", ({ key }) => key?.startsWith(this.prefix) && this.remember(...read(key)));
    return (this.values = new Map(
      Object.keys(storage)
        .filter((name) => name.startsWith(this.prefix))
        .map(read)
        .filter(([, value]) => value !== undefined),
    ));
  }
}

/** Undefined on the server, and while its page is being hydrated. */
export function useStored<Value>(store: BrowserStore<Value>, key: string): Value | undefined {
  return useSyncExternalStore(
    store.subscribe,
    () => store.get(key),
    () => undefined,
  );
}

const kept = new BrowserStore<unknown>("sessionStorage", "kept");

type Kept<Value> = [Value, (value: Value | ((now: Value) => Value)) => void];

/** State that outlasts a reload of this tab, for what is never saved, such as a search or a half-typed line. */
export function useKept<Value>(key: string, initial: Value): Kept<Value> {
  const value = (useStored(kept, key) ?? initial) as Value;
  const set = (change: Value | ((now: Value) => Value)): void => {
    const next = change instanceof Function ? change((kept.get(key) ?? initial) as Value) : change;
    kept.set(key, isSame(next, initial) ? undefined : next);
  };
  return [value, set];
}

const DIALOG = "dialog ";

/** Which dialog is open. It opens again after a reload, and not on a later visit. */
export function useOpenDialog<Value>(key: string, closed: Value): Kept<Value> {
  return useKept(DIALOG + key, closed);
}

export function forgetDialogsUnlessReloaded(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "navigate")
    for (const [key] of kept.entries()) if (key.startsWith(DIALOG)) kept.set(key, undefined);
}
