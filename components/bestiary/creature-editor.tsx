"use client";

import type { ReactNode } from "react";
import { useEditor } from "@/lib/client/editor";
import { newWrite } from "@/lib/client/writes";
import type { StatBlock as Block } from "@/lib/rules/fight/state";
import { BlockDialog } from "./block-dialog";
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
  onSaved: (id: string, block: Block) => void;
  onClose: () => void;
}): ReactNode {
  const path = useCreaturesPath();
  const { id } = editing;
  const editor = useEditor<{ block: Block }, { id?: string }>({
    ...(id ? { path: `${path}/${id}` } : { key: `${path} new ${editing.block.name}` }),
    label: `The creature ${editing.block.name}`,
    stored: { block: editing.block },
    onSaved: (made, { block }) => onSaved(id ?? made.id!, block),
  });
  return (
    <BlockDialog
      title={id ? `Edit ${editing.block.name}` : "Your own creature"}
      confirm={id ? "Done" : "Add to the bestiary"}
      editor={editor}
      onSubmit={id ? undefined : () => editor.submit(newWrite("POST", path, editor.value))}
      onClose={onClose}
    />
  );
}
