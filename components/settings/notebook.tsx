"use client";

import { useState } from "react";
import type { ReactNode } from "react";
import { useCreatures } from "@/components/bestiary/creature-list";
import { useCampaign } from "@/components/campaign/context";
import { Button } from "@/components/ui/button";
import { Fields } from "@/components/ui/fields";
import { FormDialog } from "@/components/ui/form-dialog";
import { Caption, Panel } from "@/components/ui/panel";
import { api, changedFields } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import type { Field } from "@/lib/rules/forms";
import type { RulesetGuide } from "@/lib/server/rulesets";

type Guide = NonNullable<RulesetGuide["notebook"]>;

export function Notebook({ guide }: { guide: Guide }): ReactNode {
  const [editing, setEditing] = useState(false);
  return (
    <Panel className="flex flex-col items-start gap-2 p-4">
      <Caption>{guide.title}</Caption>
      <p className="text-sm text-muted">{guide.hint}</p>
      <Button onClick={() => setEditing(true)}>Edit the tables</Button>
      {editing && <Editor guide={guide} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

function Editor({ guide, onClose }: { guide: Guide; onClose: () => void }): ReactNode {
  const { view, path } = useCampaign();
  const [first] = useState(view.notebook ?? {});
  const [value, setValue] = useState(first);
  const changes = changedFields(first, value);
  const save = useWrite(async () => (changes && (await api("PATCH", `${path}/notebook`, changes)), onClose()));
  const options = [
    ...new Set(
      useCreatures()
        .data?.filter(({ deleted }) => !deleted)
        .map(({ name }) => name),
    ),
  ].map((name) => ({ value: name, label: name }));
  const withCreatures = (field: Field): Field =>
    field.type === "creature"
      ? { ...field, type: "choice", options }
      : field.type === "list"
        ? { ...field, fields: field.fields.map(withCreatures) }
        : field;
  return (
    <FormDialog
      title={guide.title}
      width="medium"
      confirm="Done"
      dirty={changes !== undefined}
      write={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Fields fields={guide.form.map(withCreatures)} value={value} onChange={setValue} problems={save.error?.fields} />
    </FormDialog>
  );
}
