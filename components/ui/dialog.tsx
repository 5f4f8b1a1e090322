"use client";

import { useId, useLayoutEffect, useRef } from "react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button";
import { classes } from "./classes";
import { addLayer } from "./layers";

const WIDTHS = { narrow: "max-w-md", medium: "max-w-2xl", wide: "max-w-6xl" };

interface Props {
  title: string;
  onClose: () => void;
  width?: keyof typeof WIDTHS;
  footer?: ReactNode;
  /** It holds work that a stray click outside must not throw away. */
  guarded?: boolean;
  /** On a phone, it takes the whole screen. */
  full?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser's own dialog holds the focus and gives it back. */
export function Dialog({
  title,
  onClose,
  width = "narrow",
  footer,
  guarded = false,
  full = false,
  children,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    const first =
      element.querySelector<HTMLElement>("[data-focus]") ??
      // On a touch screen a focused box would bring up the keyboard, over the form.
      (matchMedia("(hover: hover)").matches
        ? element.querySelector<HTMLElement>("[data-focus-first] :is(input, select)")
        : null);
    first?.focus();
    // What was kept from an earlier visit is replaced by typing, and not added to.
    if (
      first instanceof HTMLInputElement &&
      (first.inputMode === "numeric" || first.type === "number" || first.closest("[data-focus-first]"))
    )
      first.select();
    const removeLayer = addLayer(element);
    return () => (removeLayer(), element.close());
  }, []);

  // Outside its parent, so that Enter in it cannot submit a form that it was opened from.
  return createPortal(
    <dialog
      onSubmit={(event) => event.stopPropagation()}
      ref={dialog}
      aria-labelledby={heading}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.defaultPrevented) return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onCancel={(event) =>
        event.target === event.currentTarget && (event.preventDefault(), event.stopPropagation(), onClose())
      }
      onMouseDown={(event) => event.target === event.currentTarget && !footer && !guarded && onClose()}
      className={classes(
        "mx-auto mt-[6dvh] max-h-[88dvh] w-[calc(100%-1.5rem)] flex-col rounded-2xl border border-line bg-panel text-ink shadow-2xl backdrop:bg-[#000]/55 open:flex",
        WIDTHS[width],
        full &&
          "h-[88dvh] max-sm:mt-0 max-sm:h-dvh max-sm:max-h-none max-sm:w-full max-sm:rounded-none max-sm:border-0",
      )}
    >
      <header className="flex items-center justify-between gap-3 py-3 pr-3 pl-5">
        <h2 id={heading} className="min-w-0 font-serif text-xl font-semibold">
          {title}
        </h2>
        <Button look="quiet" size="small" aria-label="Close" onClick={onClose}>
          ✕
        </Button>
      </header>
      <div tabIndex={-1} className="min-h-0 grow overflow-y-auto px-5 pt-1 pb-5 outline-none">
        {children}
      </div>
      {footer && (
        <footer className="flex flex-wrap items-center justify-end gap-3 border-t border-line px-5 py-3">
          {footer}
        </footer>
      )}
    </dialog>,
    document.body,
  );
}
