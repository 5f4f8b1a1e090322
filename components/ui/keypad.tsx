"use client";

import type { ReactNode } from "react";
import { Button } from "./button";

const DIGITS = [..."1234567890"];

/** Types into the box of its form that has the focus, for someone who has only a mouse. */
export function Keypad({ spaces = false }: { spaces?: boolean }): ReactNode {
  const type = (button: HTMLButtonElement, text: string): void => {
    const boxes = [...button.form!.querySelectorAll("input")];
    const box = boxes.find((each) => each === document.activeElement) ?? boxes[0]!;
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    box.focus();
    box.setRangeText(text, text === "" && start === end ? Math.max(0, start - 1) : start, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const key = (text: string, label = text): ReactNode => (
    <Button
      key={label}
      tabIndex={-1}
      className="px-0!"
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ currentTarget }) => type(currentTarget, text)}
    >
      {label}
    </Button>
  );
  return (
    <div role="group" aria-label="Keypad" data-repeats className="grid grid-cols-6 gap-1.5 pointer-coarse:hidden">
      {DIGITS.map((digit) => key(digit))}
      {spaces ? key(" ", "Space") : key("d")}
      {key("", "Erase")}
    </div>
  );
}
