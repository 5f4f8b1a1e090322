"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { WithPreview } from "@/components/play/with-preview";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { api, changedFields } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { StatBlock as Block } from "@/lib/rules/fight/state";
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
      <WithPreview path={`/rulesets/${guide.name}/drafts`} draft={{ block }}>
        <Fields
          fields={guide.forms.block}
          value={block}
          onChange={setBlock}
          problems={save.error?.fields}
          path="block."
        />
      </WithPreview>
    </FormDialog>
  );
}
