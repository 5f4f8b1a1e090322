"use client";

import type { ReactNode } from "react";
import { useEditor } from "@/lib/client/editor";
import { drafts, type Draft } from "@/lib/client/outbox";
import { useStored } from "@/lib/client/storage";
import { newWrite } from "@/lib/client/writes";
import type { StatBlock as Block } from "@/lib/rules/engine/state";
import { useCampaign } from "../campaign/context";
import { BlockDialog } from "./block-dialog";
import { useCreaturesPath } from "./creature-list";

export interface Editing {
  /** Null for one that is not stored yet. */
  id: string | null;
  block: Block;
  /** The id of the creature that it is a copy or a variant of. */
  copied?: string | undefined;
}

export function CreatureEditor({
  editing,
  onSaved,
  onClose,
}: {
  editing: Editing;
  onSaved: (id: string, block: Block) => void;
  onClose: () => void;
}): ReactNode {
  const path = useCreaturesPath();
  const { id } = editing;
  const editor = useEditor<{ block: Block }, { id?: string }>({
    ...(id ? { path: `${path}/${id}` } : { key: newKey(path, editing.copied) }),
    label: `The creature ${editing.block.name}`,
    stored: { block: editing.block },
    fields: useCampaign().guide.forms.block,
    onSaved: (made, { block }) => onSaved(id ?? made.id!, block),
  });
  return (
    <BlockDialog
      title={id ? `Edit ${editing.block.name}` : "Your own creature"}
      confirm={id ? "Done" : "Add to the bestiary"}
      editor={editor}
      isNew={!id}
      onSubmit={id ? undefined : () => editor.submit(newWrite("POST", path, editor.value))}
      onClose={onClose}
    />
  );
}

function newKey(path: string, copied = ""): string {
  return `${path} new ${copied}`;
}

/** A new creature that was begun and put aside, if there is one. */
export function useUnfinishedCreature(): Editing | undefined {
  const draft = useStored(drafts, newKey(useCreaturesPath())) as Draft<{ block: Block }> | undefined;
  return draft && { id: null, block: draft.base.block };
}
