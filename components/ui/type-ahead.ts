"use client";

// A page's editor takes a moment to open. What is typed meanwhile is kept for it, and sets off no shortcut.

const LONGEST_WAIT_MS = 5000;

let held: { typed: string; listening: AbortController } | null = null;

export function holdKeys(): void {
  const own = (held ??= { typed: "", listening: new AbortController() });
  const keep = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || [...event.key].length > 1) return;
    own.typed += event.key;
    event.preventDefault();
  };
  window.addEventListener("keydown", (event) => event.defaultPrevented || keep(event), {
    signal: own.listening.signal,
    capture: true,
  });
  setTimeout(() => held === own && releaseKeys(), LONGEST_WAIT_MS);
}

export function isHoldingKeys(): boolean {
  return held !== null;
}

/** Returns what was typed. */
export function releaseKeys(): string {
  const { typed = "", listening } = held ?? {};
  listening?.abort();
  held = null;
  return typed;
}
