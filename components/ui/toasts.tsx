"use client";

import type { CSSProperties } from "react";
import { useEffect, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { toast as sonner, Toaster } from "sonner";
import { Button } from "./button";
import { classes } from "./classes";
import { onLayerChange, topLayer, useTopLayer } from "./layers";

const SHOWN_MS = 8000;

interface Toast {
  text: string;
  /** A later toast with the same id replaces this one. */
  id?: string;
  bad?: boolean;
  /** A toast that is bad and has one stays until it is dealt with. */
  action?: { label: string; run: () => void };
  onDismiss?: () => void;
}

export function toast({ text, id = text, bad = false, action, onDismiss }: Toast): void {
  const card = (
    <div
      role={bad ? "alert" : "status"}
      className={classes(
        "flex w-full items-center gap-3 rounded-xl border bg-raised py-2 pr-2 pl-4 font-sans text-[15px] text-ink shadow-xl sm:w-(--width)",
        bad ? "border-bad" : "border-muted",
      )}
    >
      <span className="min-w-0 flex-1">{text}</span>
      {action && (
        <Button size="small" look="primary" onClick={() => (bad || dismissToast(id), action.run())}>
          {action.label}
        </Button>
      )}
      <Button size="small" look="quiet" aria-label="Dismiss" onClick={() => (dismissToast(id), onDismiss?.())}>
        ✕
      </Button>
    </div>
  );
  const lasting = bad && action !== undefined;
  sonner.custom(() => card, { id, duration: lasting ? Infinity : SHOWN_MS, dismissible: !lasting });
}

export function dismissToast(id: string): void {
  sonner.dismiss(id);
}

export function Toasts(): ReactNode {
  const layer = useTopLayer();
  // One element that is moved, since rendering the toasts anew in each dialog would drop them.
  const [host] = useState(() => (typeof document === "undefined" ? null : document.createElement("div")));
  useEffect(() => {
    const move = (): void => topLayer().append(host!);
    move();
    return onLayerChange(move);
  }, [host]);
  const offset = { bottom: 80 };
  return (
    layer &&
    host &&
    createPortal(
      <Toaster
        style={{ "--width": "32rem" } as CSSProperties}
        expand
        position="bottom-left"
        visibleToasts={6}
        offset={offset}
        mobileOffset={offset}
      />,
      host,
    )
  );
}
