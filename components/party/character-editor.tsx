"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { usePreview, WithPreview } from "@/components/play/with-preview";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { useEditor } from "@/lib/client/editor";
import { newWrite } from "@/lib/client/writes";
import type { CharacterDetails } from "@/lib/rules/engine/commands";
import type { Field } from "@/lib/rules/engine/forms";
import type { Roster } from "@/lib/server/campaigns/characters";

type Member = Roster["characters"][number];

export function CharacterEditor({
  character,
  partyId,
  members,
  onClose,
}: {
  character: Member | undefined;
  partyId: string;
  members: Member[];
  onClose: () => void;
}): ReactNode {
  const { view, guide, path } = useCampaign();
  const {
    name = "",
    player = "",
    paper = false,
    employerId = null,
    notes = "",
    sheet = guide.blankSheet,
  } = character ?? {};
  const editor = useEditor<Omit<CharacterDetails, "absent">>({
    ...(character ? { path: `${path}/characters/${character.id}` } : { key: `${path} new character ${partyId}` }),
    label: character ? `${name}’s sheet` : "A new character",
    stored: { name, player, paper, employerId, notes, sheet, partyId },
    fields: guide.forms.sheet,
    onSaved: onClose,
  });
  const details = editor.value;

  const choices = (all: { id: string; name: string }[]): { value: string; label: string }[] =>
    all.map(({ id, name }) => ({ value: id, label: name }));
  const employers = members.filter((other) => other.id !== character?.id && !other.employerId);
  const who: Field[] = [
    { key: "name", label: "Name", type: "text", wide: true },
    { key: "player", label: "Player", type: "text" },
    {
      key: "employerId",
      label: "Hireling of",
      type: "choice",
      options: [{ value: "", label: "nobody" }, ...choices(employers)],
    },
    ...(view.parties.length > 1
      ? [{ key: "partyId", label: "Party", type: "choice", options: choices(view.parties) } as const]
      : []),
    { key: "paper", label: "Paper sheet", type: "toggle" },
  ];
  const preview = usePreview(`/rulesets/${guide.name}/sheet-drafts`, {
    name: details.name.trim() || undefined,
    sheet: details.sheet,
  });
  const form = {
    value: details,
    onChange: editor.change,
    problems: { ...editor.problem?.fields, ...preview.error?.fields },
  };
  return (
    <FormDialog
      title={character ? `Edit ${character.name}` : "New character"}
      width="wide"
      confirm={character ? "Done" : "Add to the party"}
      editor={editor}
      isNew={!character}
      onSubmit={character ? undefined : () => editor.submit(newWrite("POST", `${path}/characters`, details))}
      onClose={onClose}
    >
      <WithPreview preview={preview}>
        <Fields fields={who} {...form} />
        {details.paper && (
          <p className="text-sm text-muted">
            A name is enough. Give any numbers that you want the app to use. Its reminders clear by themselves.
          </p>
        )}
        <Fields
          fields={guide.forms.sheet}
          value={details.sheet}
          onChange={(changed) => editor.change({ sheet: changed })}
          problems={form.problems}
          path="sheet."
        />
        <Fields
          fields={[{ key: "notes", label: "Your notes", hint: "The player never sees these", type: "long-text" }]}
          {...form}
        />
      </WithPreview>
    </FormDialog>
  );
}
