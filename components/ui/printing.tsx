"use client";

import { useEffect, useState } from "react";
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
  useEffect(() => {
    if (!printing) return;
    const done = (): void => setPrinting(false);
    addEventListener("afterprint", done);
    window.print();
    return () => removeEventListener("afterprint", done);
  }, [printing]);
  return (
    <>
      <Button {...rest} onClick={() => setPrinting(true)}>
        {label}
      </Button>
      {printing && createPortal(<div className="printout">{children}</div>, document.body)}
    </>
  );
}
