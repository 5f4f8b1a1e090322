"use client";

import { useEffect, useRef, useEffectEvent, useState } from "react";
import type { ComponentProps, ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button";

/** Prints its children in place of the screen. They exist only while the browser's dialog is open. */
export function PrintButton({
  children,
  label,
  ...rest
}: { label: string } & ComponentProps<typeof Button>): ReactNode {
  const [printing, setPrinting] = useState(false);

  return (
    <>
      <Button {...rest} onClick={() => setPrinting(true)}>
        {label}
      </Button>
      {printing && <Printout onDone={() => setPrinting(false)}>{children}</Printout>}
    </>
  );
}

/** Opens the browser's dialog once any pictures in it have loaded. */
export function Printout({ onDone, children }: { onDone: () => void; children: ReactNode }): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("afterprint", () => done(), listening);
    void Promise.allSettled([...sheet.current!.querySelectorAll("img")].map((picture) => picture.decode())).then(
      () => listening.signal.aborted || window.print(),
    );
    return () => listening.abort();
  }, []);
  return createPortal(
    <div ref={sheet} className="printout">
      {children}
    </div>,
    document.body,
  );
}
