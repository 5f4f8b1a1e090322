"use client";

import { useRouter } from "next/navigation";
import { useCampaign } from "@/components/campaign/context";
import { useLines } from "@/components/play/lines";
import { useToast } from "@/components/ui/toasts";

/** Brings an encounter to the table, and goes there. */
export function useRunning(): { label: string; start: (id: string) => void } {
  const { view, path } = useCampaign();
  const { run } = useLines();
  const router = useRouter();
  const toast = useToast();
  return {
    label: view.fight ? "Add to the running fight" : "Run at the table",
    start: (id) =>
      void run(`run @${id}`).then(
        () => router.push(path),
        ({ message }: Error) => toast({ text: message, bad: true }),
      ),
  };
}
