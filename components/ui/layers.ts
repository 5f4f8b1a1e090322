"use client";

import { useSyncExternalStore } from "react";

// A modal dialog makes everything outside it inert, so menus and toasts are put inside the topmost one.

let open: HTMLElement[] = [];
const listeners = new Set<() => void>();

function setOpen(dialogs: HTMLElement[]): void {
  open = dialogs;
  for (const listener of listeners) listener();
}

/** Returns the way to take it off again. */
export function addLayer(dialog: HTMLElement): () => void {
  setOpen([...open, dialog]);
  return () => setOpen(open.filter((other) => other !== dialog));
}

export function onLayerChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function topLayer(): HTMLElement {
  return open.at(-1) ?? document.body;
}

/** Undefined on the server. */
export function useTopLayer(): HTMLElement | undefined {
  return useSyncExternalStore(onLayerChange, topLayer, () => undefined);
}
