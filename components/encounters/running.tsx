"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";

/** Brings an encounter to the table, and goes there. `dialog` asks what to do with a fight that is only set up. */
export function useRunning(): { label: string; start: (id: string) => void; dialog: ReactNode } {
  const { view, path } = useCampaign();
  const { send } = useLines();
  const router = useRouter();

  const [waiting, setWaiting] = useState<string | null>(null);
  const { fight } = view;
  const run = (id: string | null): void => (setWaiting(null), send(`run @${id}`, [], () => router.push(path)));
  const footer = (
    <>
      <Button onClick={() => run(waiting)}>Add to it</Button>
      <Button look="primary" onClick={() => send(`pause @${fight?.id}`, [], () => run(waiting))}>
        Run this instead
      </Button>
    </>
  );
  return {
    label: fight?.started ? "Add to the running fight" : "Run at the table",
    start: (id) => (fight && !fight.started ? setWaiting(id) : run(id)),
    dialog: waiting && fight && (
      <Dialog title="The table is not empty" footer={footer} onClose={() => setWaiting(null)}>
        {fight.name || "A fight"} is set up, and not started. If you run this instead, it waits among the paused fights.
      </Dialog>
    ),
  };
}
