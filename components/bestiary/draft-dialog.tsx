"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { StatBlock } from "@/components/play/stat-block";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { api } from "@/lib/client/api";
import { useAnswer, useWrite } from "@/lib/client/queries";
import type { StatBlock as Block } from "@/lib/rules/fight/state";
import type { CreatureDraft } from "@/lib/server/creatures";

/** A first stat block from a few choices: an instant creature, or a variant of another. */
export function DraftDialog({
  from,
  onDraft,
  onClose,
}: {
  from: CreatureDraft | null;
  onDraft: (block: Block) => void;
  onClose: () => void;
}): ReactNode {
  const { guide } = useCampaign();
  const path = `/rulesets/${guide.name}/drafts`;
  const [name, setName] = useState({ name: "" });
  const [choices, setChoices] = useState({});
  const request = from
    ? { block: from.block, variant: choices }
    : { name: name.name.trim() || "New creature", keys: choices };
  const shown = useAnswer<CreatureDraft>(path, request);
  const draft = useWrite(() => api<CreatureDraft>("POST", path, request).then(({ block }) => onDraft(block)));
  const error = shown.error ?? draft.error;
  return (
    <FormDialog
      title={from ? `A variant of ${from.block.name}` : "New creature"}
      width="medium"
      confirm="Continue"
      dirty={false}
      write={{ ...draft, error }}
      onSubmit={() => draft.mutate()}
      onClose={onClose}
    >
      {!from && (
        <Fields
          fields={[{ key: "name", label: "Name", type: "text", wide: true }]}
          value={name}
          onChange={setName}
          problems={error?.fields}
        />
      )}
      <Fields
        fields={from ? (guide.forms.variant ?? []) : guide.forms.instant}
        value={choices}
        onChange={setChoices}
        problems={error?.fields}
      />
      {shown.data && (
        <div className="rounded-xl border border-line p-4">
          <StatBlock card={shown.data.card} />
        </div>
      )}
    </FormDialog>
  );
}
