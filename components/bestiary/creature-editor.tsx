"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { StatBlock } from "@/components/play/stat-block";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { api, changedFields } from "@/lib/client/api";
import { useAnswer, useSettled, useWrite } from "@/lib/client/queries";
import type { StatBlock as Block } from "@/lib/rules/fight/state";
import type { CreatureDraft } from "@/lib/server/creatures";
import { useCreaturesPath } from "./creature-list";

export interface Editing {
  /** Null for one that is not stored yet. */
  id: string | null;
  block: Block;
}

export function CreatureEditor({
  editing,
  onSaved,
  onClose,
}: {
  editing: Editing;
  onSaved: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const { guide } = useCampaign();
  const path = useCreaturesPath();
  const { id } = editing;
  const [block, setBlock] = useState(editing.block);
  const changes = changedFields(editing.block, block);
  const shown = useAnswer<CreatureDraft>(`/rulesets/${guide.name}/drafts`, { block: useSettled(block, 250) });
  const save = useWrite(async () => {
    if (id === null) return onSaved((await api<{ id: string }>("POST", path, { block })).id);
    await api("PATCH", `${path}/${id}`, { block: changes });
    onSaved(id);
  });
  return (
    <FormDialog
      title={id ? `Edit ${editing.block.name}` : "Your own creature"}
      width="wide"
      confirm={id ? "Done" : "Add to the bestiary"}
      dirty={changes !== undefined}
      write={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <div className="grid items-start gap-6 lg:grid-cols-[1fr_23rem]">
        <Fields
          fields={guide.forms.block}
          value={block}
          onChange={setBlock}
          problems={save.error?.fields}
          path="block."
        />
        <aside aria-label="Preview" className="sticky top-0 rounded-xl border border-line p-4">
          {shown.data ? (
            <StatBlock card={shown.data.card} />
          ) : (
            <p className="text-sm text-muted">
              {shown.error ? `The preview is waiting for this: ${shown.error.message}` : "Loading…"}
            </p>
          )}
        </aside>
      </div>
    </FormDialog>
  );
}
