"use client";

import { useRouter } from "next/navigation";
import type { EncounterView } from "@/lib/server/prep/encounters";
import { useCampaign } from "../campaign/context";
import { useAct } from "../ui/acting";

interface Creating {
  /** Stores it, and opens it in the builder. */
  open: (encounter: Partial<EncounterView>) => void;
  copy: (encounter: EncounterView) => void;
}

export function useNewEncounter(): Creating {
  const path = `${useCampaign().path}/encounters`;
  const router = useRouter();
  const act = useAct();
  const open: Creating["open"] = (encounter) =>
    act<{ id: string }>("POST", path, encounter, ({ id }) => router.push(`${path}/${id}`));
  return {
    open,
    copy: ({ name, notes, groups, tags, ambush, hoards, hazards, massBattle, loot, folder }) =>
      open({
        name: `${name.slice(0, 73)} (copy)`,
        notes,
        groups,
        tags,
        ambush,
        hoards,
        hazards,
        massBattle,
        loot,
        folder,
      }),
  };
}
