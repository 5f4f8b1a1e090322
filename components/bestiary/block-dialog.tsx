"use client";

import type { ComponentProps } from "react";
import type { ReactNode } from "react";
import type { Editor } from "@/lib/client/editor";
import type { StatBlock as Block } from "@/lib/rules/engine/state";
import { useCampaign } from "../campaign/context";
import { usePreview, WithPreview } from "../play/with-preview";
import { Fields } from "../ui/fields";
import { FormDialog } from "../ui/form-dialog";
import { GivePowerButton } from "./power-catalogue";

interface Props extends Pick<ComponentProps<typeof FormDialog>, "title" | "confirm" | "isNew" | "onClose"> {
  editor: Editor<{ block: Block }>;
  /** It is told whether the preview has found a fault in the form. */
  onSubmit?: ((faulty: boolean) => void) | undefined;
}

/** The form of a stat block, beside what it makes. */
export function BlockDialog({ editor, onSubmit, ...dialog }: Props): ReactNode {
  const { guide } = useCampaign();
  const { block } = editor.value;
  const setBlock = (changed: Block): void => editor.change({ block: changed });
  const preview = usePreview(`/rulesets/${guide.name}/drafts`, { block });
  return (
    <FormDialog
      {...dialog}
      width="wide"
      editor={editor}
      onSubmit={onSubmit && (() => onSubmit(preview.error?.code === "invalid"))}
    >
      <WithPreview preview={preview}>
        <GivePowerButton block={block} onChange={setBlock} />
        <Fields
          fields={guide.forms.block}
          value={block}
          onChange={setBlock}
          problems={(preview.error ?? editor.problem)?.fields}
          path="block."
        />
      </WithPreview>
    </FormDialog>
  );
}
