"use client";

import type { ReactNode } from "react";
import { Button, Key } from "../ui/button";
import { useOpenDialog } from "@/lib/client/storage";
import { useKey } from "../ui/keys";
import { FindDialog } from "./find-dialog";

function useFinding(): [boolean, (open: boolean) => void] {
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

/** The header's button, which also listens for the key and draws the search. */
export function Finder(): ReactNode {
  const [finding, setFinding] = useFinding();
  useKey("ctrl k", () => setFinding(true));
  return (
    <>
      <Button size="small" look="quiet" title="Ctrl K" onClick={() => setFinding(true)}>
        Find
      </Button>
      {finding && <FindDialog onClose={() => setFinding(false)} />}
    </>
  );
}
