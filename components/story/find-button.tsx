"use client";

import type { ReactNode } from "react";
import { Key } from "../ui/button";
import { useOpenDialog } from "@/lib/client/storage";

/** Whether the search is open. The campaign's frame draws it. */
export function useFinding(): [boolean, (open: boolean) => void] {
  return useOpenDialog("finding", false);
}

export function FindButton(): ReactNode {
  const [, setFinding] = useFinding();
  return (
    <button
      type="button"
      onClick={() => setFinding(true)}
      className="touch-target flex h-9 shrink-0 items-center justify-between rounded-lg border border-line bg-raised px-3 text-muted hover:border-muted"
    >
      Find anything <Key>Ctrl K</Key>
    </button>
  );
}
