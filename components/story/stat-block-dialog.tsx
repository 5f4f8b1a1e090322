"use client";

import type { ReactNode } from "react";
import type { CardView } from "@/lib/rules/views/card";
import type { CreatureDetail } from "@/lib/server/library/creatures";
import type { Target } from "@/lib/story/targets";
import { Dialog } from "../ui/dialog";
import { StatBlock } from "../play/stat-block";
import { useApi } from "@/lib/client/queries";
import { useCreaturesPath } from "../bestiary/creature-list";
import { useCampaign } from "../campaign/context";
import { useLines } from "../play/lines";
import { Loaded } from "../ui/states";
import { Button } from "../ui/button";
import { toast } from "../ui/toasts";

/** A creature or a character that a link or a search has found. */
export function StatBlockDialog({
  target: { kind, id, name },
  onClose,
}: {
  target: Target;
  onClose: () => void;
}): ReactNode {
  const { view, path } = useCampaign();
  const { send } = useLines();
  const bestiary = useCreaturesPath();
  const isCreature = kind === "creature";
  const query = useApi<CreatureDetail | CardView>(
    isCreature ? `${bestiary}/${id}` : `${path}/combatants/${id}`,
    isCreature ? undefined : view.revision,
  );
  const add = (): void => send(`add @${id}`, [], () => (toast({ text: `${name} is on the table.` }), onClose()));
  return (
    <Dialog title="Stat block" width="medium" onClose={onClose}>
      <div className="flex flex-col items-stretch gap-3 font-sans text-[15px]">
        <Loaded query={query}>{(found) => <StatBlock card={"card" in found ? found.card : found} />}</Loaded>
        {isCreature && (
          <Button className="self-start" onClick={add}>
            Add to the fight
          </Button>
        )}
      </div>
    </Dialog>
  );
}
