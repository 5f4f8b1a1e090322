"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useTablePage } from "../story/opening";

/** Brings an encounter to the table, and goes there. `dialog` asks what to do with a fight that is only set up. */
export function useRunning(): {
  label: string;
  start: (id: string) => void;
  startLine: (line: string) => void;
  dialog: ReactNode;
} {
  const { view, path } = useCampaign();
  const { send } = useLines();
  const { showOrder } = useTablePage();
  const router = useRouter();

  const [waiting, setWaiting] = useState<string | null>(null);
  const { fight } = view;
  const run = (line: string | null): void => (
    setWaiting(null),
    send(line!, [], () => (showOrder(), router.push(path)))
  );
  const startLine = (line: string): void => (fight && !fight.started ? setWaiting(line) : run(line));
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
    start: (id) => startLine(`run @${id}`),
    startLine,
    dialog: waiting && fight && (
      <Dialog title="The table is not empty" footer={footer} onClose={() => setWaiting(null)}>
        {fight.name || "A fight"} is set up, and not started. If you run this instead, it waits among the paused fights.
      </Dialog>
    ),
  };
}
