"use client";

import type { ReactNode } from "react";
import { api } from "@/lib/client/api";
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
  const save = async (block: Block, changes: unknown): Promise<void> => {
    if (id === null) return onSaved((await api<{ id: string }>("POST", path, { block })).id, block);
    await api("PATCH", `${path}/${id}`, { block: changes });
    onSaved(id, block);
  };
  return (
    <BlockDialog
      title={id ? `Edit ${editing.block.name}` : "Your own creature"}
      confirm={id ? "Done" : "Add to the bestiary"}
      block={editing.block}
      save={save}
      onClose={onClose}
    />
  );
}
