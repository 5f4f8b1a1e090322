"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { StatBlock } from "@/components/play/stat-block";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { api, type ApiError } from "@/lib/client/api";
import { useEditor } from "@/lib/client/editor";
import { useAnswer } from "@/lib/client/queries";
import type { StatBlock as Block } from "@/lib/rules/engine/state";
import type { CreatureDraft } from "@/lib/server/library/creatures";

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
  const editor = useEditor<{ name: string; choices: object }, CreatureDraft>({
    key: `${path} ${from?.block.name ?? ""}`,
    label: "A new creature",
    stored: { name: "", choices: {} },
    minor: true,
  });
  const { name, choices } = editor.value;
  const request = from
    ? { block: from.block, variant: choices }
    : { name: name.trim() || "New creature", keys: choices };
  const shown = useAnswer<CreatureDraft>(path, request);
  const draft = useMutation<CreatureDraft, ApiError>({
    mutationFn: () => api("POST", path, request),
    onSuccess: ({ block }) => (editor.discard(), onDraft(block)),
  });
  const error = shown.error ?? draft.error;
  return (
    <FormDialog
      title={from ? `A variant of ${from.block.name}` : "New creature"}
      width="medium"
      confirm="Continue"
      editor={{ ...editor, dirty: false, problem: error }}
      onSubmit={() => draft.mutate()}
      onClose={onClose}
    >
      {!from && (
        <Fields
          fields={[{ key: "name", label: "Name", type: "text", wide: true }]}
          value={editor.value}
          onChange={editor.change}
          problems={error?.fields}
        />
      )}
      <Fields
        fields={from ? (guide.forms.variant ?? []) : guide.forms.instant}
        value={choices}
        onChange={(changed) => editor.change({ choices: changed })}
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
