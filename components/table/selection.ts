"use client";

import { useState } from "react";
import type { CampaignView } from "@/lib/server/play/views";

export interface Selection {
  ids: string[];
  /** Whom a line without a name is about: the selected rows, or else whoever's turn it is. */
  subjects: string[];
  select(ids: string[], add?: boolean): void;
}

/** A selection lasts for one turn, so each new turn brings up its own stat block. */
export function useSelection({ fight, rows }: CampaignView): Selection {
  const turn = (fight?.phase ?? fight?.turn)?.id ?? null;
  const [picked, setPicked] = useState<{ turn: string | null; ids: string[] }>({ turn, ids: [] });
  const ids = picked.turn === turn ? picked.ids.filter((id) => rows.some((row) => row.id === id)) : [];
  return {
    ids,
    subjects: ids.length > 0 || !fight?.turn ? ids : [fight.turn.who],
    select(chosen, add = false) {
      const toggled = chosen.every((id) => ids.includes(id))
        ? ids.filter((id) => !chosen.includes(id))
        : [...new Set([...ids, ...chosen])];
      setPicked({ turn, ids: add ? toggled : chosen });
    },
  };
}

export function named(ids: string[]): string {
  return ids.map((id) => `@${id}`).join(",");
}
