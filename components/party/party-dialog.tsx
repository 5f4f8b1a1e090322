"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";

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
  const [value, setValue] = useState({ name: party?.name ?? "" });
  const save = useWrite(async () =>
    onSaved(
      party
        ? await api("PATCH", `${path}/${party.id}`, value).then(() => party.id)
        : (await api<{ id: string }>("POST", path, value)).id,
    ),
  );
  return (
    <FormDialog
      title={party ? "Rename the party" : "New party"}
      confirm={party ? "Done" : "Create"}
      dirty={value.name !== (party?.name ?? "")}
      write={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Fields
        fields={[{ key: "name", label: "Name", type: "text", wide: true }]}
        value={value}
        onChange={setValue}
        problems={save.error?.fields}
      />
    </FormDialog>
  );
}
