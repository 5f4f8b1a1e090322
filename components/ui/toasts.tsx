"use client";

import { createContext, useContext, useEffect, useRef, useState } from "react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { classes } from "./classes";

const SHOWN_MS = 8000;

interface Toast {
  text: string;
  bad?: boolean;
  /** A toast that is bad and has one stays until it is dealt with. */
  action?: { label: string; run: () => void };
}

const Tell = createContext<(toast: Toast) => void>(() => {});

export function useToast(): (toast: Toast) => void {
  return useContext(Tell);
}

export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<Toast | null>(null);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!toast) return;
    // As a popover it is drawn above any open dialog.
    box.current?.showPopover?.();
    if (toast.bad && toast.action) return;
    const timer = setTimeout(() => setToast(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <Tell value={setToast}>
      {children}
      {toast && (
        <div
          ref={box}
          popover="manual"
          role={toast.bad ? "alert" : "status"}
          className={classes(
            "fixed inset-x-3 top-auto bottom-20 mx-auto flex w-fit max-w-xl items-center gap-3 rounded-xl border bg-raised py-2 pr-2 pl-4 text-ink shadow-xl",
            toast.bad ? "border-bad" : "border-muted",
          )}
        >
          <span className="min-w-0">{toast.text}</span>
          {toast.action && (
            <Button size="small" look="primary" onClick={() => (setToast(null), toast.action?.run())}>
              {toast.action.label}
            </Button>
          )}
          <Button size="small" look="quiet" aria-label="Dismiss" onClick={() => setToast(null)}>
            ✕
          </Button>
        </div>
      )}
    </Tell>
  );
}
