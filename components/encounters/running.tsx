"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useToast } from "@/components/ui/toasts";

/** Brings an encounter to the table, and goes there. `dialog` asks what to do with a fight that is only set up. */
export function useRunning(): { label: string; start: (id: string) => void; dialog: ReactNode } {
  const { view, path } = useCampaign();
  const { run } = useLines();
  const router = useRouter();
  const toast = useToast();
  const [waiting, setWaiting] = useState<string | null>(null);
  const { fight } = view;
  const play = async (...lines: string[]): Promise<void> => {
    setWaiting(null);
    try {
      for (const line of lines) await run(line);
      router.push(path);
    } catch (error) {
      toast({ text: (error as Error).message, bad: true });
    }
  };
  const footer = (
    <>
      <Button onClick={() => play(`run @${waiting}`)}>Add to it</Button>
      <Button look="primary" onClick={() => play("pause", `run @${waiting}`)}>
        Run this instead
      </Button>
    </>
  );
  return {
    label: fight?.started ? "Add to the running fight" : "Run at the table",
    start: (id) => (fight && !fight.started ? setWaiting(id) : void play(`run @${id}`)),
    dialog: waiting && fight && (
      <Dialog title="The table is not empty" footer={footer} onClose={() => setWaiting(null)}>
        {fight.name || "A fight"} is set up, and not started. If you run this instead, it waits among the paused fights.
      </Dialog>
    ),
  };
}
