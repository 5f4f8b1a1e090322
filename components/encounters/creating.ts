"use client";

import { useRouter } from "next/navigation";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { EncounterView } from "@/lib/server/encounters";
import { useCampaign } from "../campaign/context";
import { useToast } from "../ui/toasts";

interface Creating {
  /** Stores it, and opens it in the builder. */
  open: (encounter: Partial<EncounterView>) => void;
  copy: (encounter: EncounterView) => void;
  isPending: boolean;
}

export function useNewEncounter(): Creating {
  const path = `${useCampaign().path}/encounters`;
  const router = useRouter();
  const toast = useToast();
  const { mutate, isPending } = useWrite((encounter: object) => api<{ id: string }>("POST", path, encounter));
  const open: Creating["open"] = (encounter) =>
    mutate(encounter, {
      onSuccess: ({ id }) => router.push(`${path}/${id}`),
      onError: ({ message }) => toast({ text: message, bad: true }),
    });
  return {
    open,
    copy: ({ name, notes, groups, tags, ambush, hoards, hazards, massBattle }) =>
      open({ name: `${name.slice(0, 73)} (copy)`, notes, groups, tags, ambush, hoards, hazards, massBattle }),
    isPending,
  };
}
