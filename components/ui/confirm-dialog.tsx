"use client";

import type { ReactNode } from "react";
import { usePresses } from "@/lib/client/writes";
import { Button } from "./button";
import { Dialog } from "./dialog";

interface Props {
  title: string;
  confirm: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** For the few deeds that undo cannot take back. */
export function ConfirmDialog({ title, confirm, onConfirm, onClose, children }: Props): ReactNode {
  const working = usePresses("sending") > 0;
  const footer = (
    <>
      <Button look="quiet" onClick={onClose}>
        Cancel
      </Button>
      <Button look="primary" disabled={working} onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <p className="text-muted">{children}</p>
    </Dialog>
  );
}
