"use client";

import type { ReactNode } from "react";
import { useApi } from "@/lib/client/queries";
import { useOpenDialog } from "@/lib/client/storage";
import type { EncounterGroup } from "@/lib/rules/prep/plans";
import type { CreatureSummary } from "@/lib/server/library/creatures";
import { rounded } from "@/lib/words";
import { CreatureEditor, useUnfinishedCreature } from "../bestiary/creature-editor";
import type { Editing } from "../bestiary/creature-editor";
import { CreatureList } from "../bestiary/creature-list";
import { DraftDialog } from "../bestiary/draft-dialog";
import { useCampaign } from "../campaign/context";
import { useTableVersion } from "../forecast/forecasting";
import { ImportButton } from "../import/import-button";
import { Button } from "../ui/button";
import { Panel } from "../ui/panel";
import { GenerateDialog } from "./generate-dialog";

interface Props {
  groups: EncounterGroup[];
  onAdd: (creature: Pick<CreatureSummary, "id" | "mook">) => void;
  onGenerated: (groups: EncounterGroup[]) => void;
}

/** Everywhere that the builder's creatures come from. */
export function Shelf({ groups, onAdd, onGenerated }: Props): ReactNode {
  const { path, view } = useCampaign();
  const worths = useApi<Record<string, number | null>>(`${path}/planning/worths`, useTableVersion()).data;
  const [open, setOpen] = useOpenDialog<"generate" | "new" | Editing | null>(`${path} shelf`, null);
  const unfinished = useUnfinishedCreature();
  const close = (): void => setOpen(null);
  return (
    <Panel className="flex min-h-0 flex-col gap-2.5 p-3.5 max-md:max-h-96 md:max-lg:max-h-[32rem]">
      <CreatureList
        onChoose={onAdd}
        suits={worths && Object.values(worths).includes(null) ? ({ id }) => worths[id] !== null : undefined}
        mark={({ id }) => (
          <span className="flex shrink-0 items-center gap-2 text-xs text-muted">
            {typeof worths?.[id] === "number" && `worth ${rounded(worths[id])}`}
            <span
              aria-hidden
              className="grid size-8 place-items-center rounded-lg border border-line bg-raised text-sm text-ink"
            >
              +
            </span>
          </span>
        )}
      />
      <div className="flex flex-wrap gap-1.5">
        <Button size="small" onClick={() => setOpen("generate")}>
          Generate
        </Button>
        <Button size="small" onClick={() => setOpen(unfinished ?? "new")}>
          New creature
        </Button>
        <ImportButton size="small" label="Paste a stat block" campaign={view} />
      </div>
      {open === "generate" && (
        <GenerateDialog present={groups} onUse={(made) => (onGenerated(made), close())} onClose={close} />
      )}
      {open === "new" && <DraftDialog from={null} onDraft={(block) => setOpen({ id: null, block })} onClose={close} />}
      {open && typeof open === "object" && (
        <CreatureEditor editing={open} onSaved={(id, { mook }) => (onAdd({ id, mook }), close())} onClose={close} />
      )}
    </Panel>
  );
}
