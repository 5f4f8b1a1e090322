"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { useEditor } from "@/lib/client/editor";
import { newWrite } from "@/lib/client/writes";

export function PartyDialog({
  party,
  onSaved,
  onClose,
}: {
  party: { id: string; name: string } | null;
  onSaved: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const path = `${useCampaign().path}/parties`;
  const editor = useEditor<{ name: string }, { id?: string }>({
    ...(party ? { path: `${path}/${party.id}` } : { key: `${path} new` }),
    label: "A party’s name",
    stored: { name: party?.name ?? "" },
    onSaved: (made) => onSaved(party?.id ?? made.id!),
  });
  return (
    <FormDialog
      title={party ? "Rename the party" : "New party"}
      confirm={party ? "Done" : "Create"}
      editor={editor}
      isNew={!party}
      onSubmit={party ? undefined : () => editor.submit(newWrite("POST", path, editor.value))}
      onClose={onClose}
    >
      <Fields
        fields={[{ key: "name", label: "Name", type: "text", wide: true }]}
        value={editor.value}
        onChange={editor.change}
        problems={editor.problem?.fields}
      />
    </FormDialog>
  );
}
