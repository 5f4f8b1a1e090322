"use client";

import { useEffect, useEffectEvent } from "react";
import { isHoldingKeys } from "./type-ahead";

/** In lower case. On a keyboard of another alphabet, such as Cyrillic or Greek, it is the Latin letter of that key. */
export function latinKey({ key = "", code = "" }: Pick<KeyboardEvent, "key" | "code">): string {
  const isOtherAlphabet = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherAlphabet && code.startsWith("Key") ? code.slice("Key".length) : key).toLowerCase();
}

/** Shift is left out for signs and digits, since keyboards differ on which of them need it. */
export function chordOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = latinKey(event);
  return [(ctrlKey || metaKey) && "ctrl", altKey && "alt", shiftKey && /^[a-z]/i.test(key) && "shift", key]
    .filter(Boolean)
    .join(" ");
}

export function isSpokenFor({ target }: KeyboardEvent, chord: string): boolean {
  if (document.querySelector("dialog[open], [role=menu]")) return true;
  if (target instanceof Element && target.matches("[aria-haspopup]") && chord.startsWith("arrow")) return true;
  if (target instanceof HTMLInputElement && target.type !== "checkbox")
    return !(chord.startsWith("ctrl") && target.value === "");
  if (target instanceof HTMLElement && target.isContentEditable) return true;
  if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return true;
  return (
    chord === "enter" &&
    target instanceof Element &&
    target.matches("main button, main a, summary, [data-sonner-toast] *, header :focus-visible")
  );
}

/** A key for the whole screen. It comes before the table's own, and with Ctrl it works in a text box too. */
export function useKey(chord: string, deed: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (chordOf(event) !== chord || event.repeat || isHoldingKeys()) return;
    if (chord.startsWith("ctrl") ? document.querySelector("dialog[open]") : isSpokenFor(event, chord)) return;
    event.preventDefault();
    deed();
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener("keydown", (event) => onKey(event), { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}
