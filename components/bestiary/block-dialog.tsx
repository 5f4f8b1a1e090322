"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { changedFields } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { StatBlock as Block } from "@/lib/rules/fight/state";
import { useCampaign } from "../campaign/context";
import { usePreview, WithPreview } from "../play/with-preview";
import { Fields } from "../ui/fields";
import { FormDialog } from "../ui/form-dialog";
import { GivePowerButton } from "./power-catalogue";

interface Props {
  title: string;
  confirm: string;
  block: Block;
  /** `changes` are the fields that differ, if any do. What it rejects with is shown on the form. */
  save: (block: Block, changes: unknown) => Promise<void>;
  onClose: () => void;
}

/** The form of a stat block, beside what it makes. */
export function BlockDialog({ block: original, save, ...dialog }: Props): ReactNode {
  const { guide } = useCampaign();
  const [block, setBlock] = useState(original);
  const changes = changedFields(original, block);
  const write = useWrite(() => save(block, changes));
  const preview = usePreview(`/rulesets/${guide.name}/drafts`, { block });
  return (
    <FormDialog {...dialog} width="wide" dirty={changes !== undefined} write={write} onSubmit={() => write.mutate()}>
      <WithPreview preview={preview}>
        <GivePowerButton block={block} onChange={setBlock} />
        <Fields
          fields={guide.forms.block}
          value={block}
          onChange={setBlock}
          problems={(preview.error ?? write.error)?.fields}
          path="block."
        />
      </WithPreview>
    </FormDialog>
  );
}
